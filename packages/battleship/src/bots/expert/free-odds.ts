import type { Knowledge } from "./knowledge";
import { slotOf } from "./open-water";

/** Where the ships that have not been hit may be, with each ship counted as if it were alone. */
export class FreeOdds {
  /** The expected number of ships on each square. */
  readonly odds: Float64Array;
  /** How many places there are for a ship of each length; twice as many for a single square. */
  readonly places: Int32Array;
  readonly #knowledge: Knowledge;
  /** The ships of each length, for each of their places. */
  readonly #density: Float64Array;
  readonly #oddsOfSlot: Float64Array;

  constructor(knowledge: Knowledge) {
    const lengths = knowledge.afloat.length;
    this.#knowledge = knowledge;
    this.odds = new Float64Array(knowledge.marks.length);
    this.places = new Int32Array(lengths);
    this.#density = new Float64Array(lengths);
    this.#oddsOfSlot = new Float64Array(slotOf(lengths, 0));
  }

  /** Works out `places`. A ship has those of one a square longer, and one more in each run that it fits. */
  countPlaces(): void {
    const { afloat, water } = this.#knowledge;
    for (let length = afloat.length - 1, longer = 0, places = 0; length > 0; length--) {
      longer += water.runs[length] as number;
      places += longer;
      this.places[length] = places;
    }
  }

  /** Works out `odds`, after `countPlaces`, and gives the highest. */
  computeOdds(): number {
    const { afloat, lengths, water } = this.#knowledge;
    const { squares, across, down, runs } = water;
    const { odds } = this;
    const oddsOfSlot = this.#oddsOfSlot;
    for (const length of lengths) {
      this.#density[length] = (afloat[length] as number) / (this.places[length] as number);
    }
    for (let run = 1; run < afloat.length; run++) if (runs[run]) this.#tabulate(run);
    let highest = 0;
    for (let index = 0; index < squares.length; index++) {
      const square = squares[index] as number;
      const chance =
        (oddsOfSlot[across[square] as number] as number) +
        (oddsOfSlot[down[square] as number] as number);
      odds[square] = chance;
      if (chance > highest) highest = chance;
    }
    return highest;
  }

  /** Each step in from the end of a run adds one place of every ship that can still gain one. */
  #tabulate(run: number): void {
    const { lengths } = this.#knowledge;
    for (let offset = 0, chance = 0; 2 * offset < run; offset++) {
      for (let kind = 0; kind < lengths.length; kind++) {
        const length = lengths[kind] as number;
        if (length + offset > run) break;
        if (length > offset) chance += this.#density[length] as number;
      }
      this.#oddsOfSlot[slotOf(run, offset)] = chance;
      this.#oddsOfSlot[slotOf(run, run - 1 - offset)] = chance;
    }
  }
}
