import type { FreeOdds } from "./free-odds";
import { ROW, type Survey, WATER, WOUND } from "./survey";

/** A place for a ship that would explain one wound or more. */
interface Explanation {
  readonly start: number;
  readonly end: number;
  readonly step: number;
  readonly wounds: number;
  weight: number;
}

/** Where the rest of the wounded ships may be. */
export class WoundOdds {
  /** The chance on each square of a ship that has been hit. */
  readonly odds: Float64Array;
  readonly #survey: Survey;
  readonly #free: FreeOdds;
  /** For each wound, the weight of the places that explain it alone, and of all that explain it. */
  readonly #alone: Float64Array;
  readonly #total: Float64Array;

  constructor(survey: Survey, free: FreeOdds) {
    this.#survey = survey;
    this.#free = free;
    this.odds = new Float64Array(survey.marks.length);
    this.#alone = new Float64Array(survey.marks.length);
    this.#total = new Float64Array(survey.marks.length);
  }

  spread(): void {
    const { marks, wounds, liveChance, shipsAfloat } = this.#survey;
    const { odds } = this;
    const alone = this.#alone;
    const total = this.#total;
    const explanations: Explanation[] = [];
    odds.fill(0);
    for (const wound of wounds) {
      alone[wound] = total[wound] = 0;
      this.#explain(wound, 1, explanations);
      this.#explain(wound, ROW, explanations);
    }
    // A place that leaves a wound out needs another ship there, so each wound that it does cover
    // raises its weight by the odds against that.
    const others = (shipsAfloat - 1) / shipsAfloat;
    for (const place of explanations) {
      for (let square = place.start; square <= place.end; square += place.step) {
        if (marks[square] !== WOUND || liveChance[square] !== 1) continue;
        place.weight /= (alone[square] as number) * others + 0.001;
      }
      for (let square = place.start; square <= place.end; square += place.step) {
        if (marks[square] === WOUND) (total[square] as number) += place.weight;
      }
    }
    for (const { start, end, step, weight, wounds: covered } of explanations) {
      let share = 0;
      for (let square = start; square <= end; square += step) {
        if (marks[square] === WOUND)
          share += (liveChance[square] as number) / (total[square] as number);
      }
      share *= weight / covered;
      for (let square = start; square <= end; square += step) {
        if (marks[square] !== WOUND) (odds[square] as number) += share;
      }
    }
  }

  /** Adds the places in one direction whose first wound is this one. */
  #explain(wound: number, step: number, explanations: Explanation[]): void {
    const { marks, lengths, afloat, options } = this.#survey;
    const longest = lengths[lengths.length - 1] as number;
    for (let before = 0, start = wound; before < longest; before++, start -= step) {
      if (before > 0 && (marks[start] as number) <= WOUND) return;
      if (!options.touching && marks[start - step] === WOUND) continue;
      let wounds = 0;
      for (
        let length = before + 1, end = wound;
        length <= longest && marks[end] !== WATER;
        length++, end += step
      ) {
        if (marks[end] === WOUND) wounds++;
        // A ship with a wound on every square would have sunk.
        if (afloat[length] === 0 || wounds === length) continue;
        if (!options.touching && marks[end + step] === WOUND) continue;
        const weight = (afloat[length] as number) / ((this.#free.places[length] as number) + 0.5);
        explanations.push({ start, end, step, wounds, weight });
        if (wounds === 1) (this.#alone[wound] as number) += weight;
      }
    }
  }
}
