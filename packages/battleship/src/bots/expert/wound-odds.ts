import { ROW } from "../../notation/grid";
import type { FreeOdds } from "./free-odds";
import { BESIDE, type Knowledge, WATER, WOUND } from "./knowledge";

/** Added to a count of free places, which is 0 for a ship that fits only over the wounds. */
const SPARE_PLACES = 0.5;
/** Keeps the odds finite where no other ship could explain a wound. */
const LEAST_RIVAL_WEIGHT = 0.001;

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
  /** The squares with any such chance. */
  squares: number[] = [];
  readonly #knowledge: Knowledge;
  readonly #free: FreeOdds;
  /** For each wound, the weight of the places that explain it alone, and of all that explain it. */
  readonly #alone: Float64Array;
  readonly #total: Float64Array;

  constructor(knowledge: Knowledge, free: FreeOdds) {
    this.#knowledge = knowledge;
    this.#free = free;
    this.odds = new Float64Array(knowledge.marks.length);
    this.#alone = new Float64Array(knowledge.marks.length);
    this.#total = new Float64Array(knowledge.marks.length);
  }

  /** Works out `odds` for the squares that can be fired at, and gives the highest. */
  computeOdds(): number {
    const { wounds } = this.#knowledge;
    if (this.squares.length > 0) {
      for (const square of this.squares) this.odds[square] = 0;
      this.squares = [];
    }
    if (wounds.length === 0) return 0;
    const explanations: Explanation[] = [];
    for (const wound of wounds) {
      this.#alone[wound] = this.#total[wound] = 0;
      this.#explain(wound, 1, explanations);
      this.#explain(wound, ROW, explanations);
    }
    for (const place of explanations) this.#weigh(place);
    for (const place of explanations) this.#share(place);
    let highest = 0;
    for (const square of this.squares) highest = Math.max(highest, this.odds[square] as number);
    return highest;
  }

  /** Adds the places in one direction whose first wound is this one. */
  #explain(wound: number, step: number, explanations: Explanation[]): void {
    const { marks, lengths, afloat, options } = this.#knowledge;
    const longest = lengths[lengths.length - 1] as number;
    for (let before = 0, start = wound; before < longest; before++, start -= step) {
      if (before > 0 && (marks[start] as number) <= WOUND) return;
      if (!options.touching && marks[start - step] === WOUND) continue;
      let wounds = 0;
      for (let length = before + 1, end = wound; length <= longest; length++, end += step) {
        if (marks[end] === WATER) break;
        if (marks[end] === WOUND) wounds++;
        // A ship with a wound on every square would have sunk.
        if (afloat[length] === 0 || wounds === length) continue;
        if (!options.touching && marks[end + step] === WOUND) continue;
        const weight =
          (afloat[length] as number) / ((this.#free.places[length] as number) + SPARE_PLACES);
        explanations.push({ start, end, step, wounds, weight });
        if (wounds === 1) (this.#alone[wound] as number) += weight;
      }
    }
  }

  /**
   * A place that leaves a wound out needs another ship there, so each wound that it does cover
   * raises its weight by the odds against that.
   */
  #weigh(place: Explanation): void {
    const { marks, liveChance, shipsAfloat } = this.#knowledge;
    const { start, end, step } = place;
    const others = (shipsAfloat - 1) / shipsAfloat;
    for (let square = start; square <= end; square += step) {
      if (marks[square] !== WOUND || liveChance[square] !== 1) continue;
      place.weight /= (this.#alone[square] as number) * others + LEAST_RIVAL_WEIGHT;
    }
    for (let square = start; square <= end; square += step) {
      if (marks[square] === WOUND) (this.#total[square] as number) += place.weight;
    }
  }

  /** Adds a place's chance, averaged over the wounds that it explains, to its squares not yet shot. */
  #share({ start, end, step, weight, wounds }: Explanation): void {
    const { marks, liveChance } = this.#knowledge;
    const { odds } = this;
    let share = 0;
    for (let square = start; square <= end; square += step) {
      if (marks[square] !== WOUND) continue;
      share += (liveChance[square] as number) / (this.#total[square] as number);
    }
    share *= weight / wounds;
    for (let square = start; square <= end; square += step) {
      if ((marks[square] as number) < BESIDE) continue;
      if (odds[square] === 0) this.squares.push(square);
      (odds[square] as number) += share;
    }
  }
}
