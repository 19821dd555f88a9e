import { FREE, ORIGIN, ROW, type Survey } from "./survey";

/** How many places a ship has in a run of free squares that cover the square at `offset`. */
export function placesOver(length: number, run: number, offset: number): number {
  return Math.max(0, Math.min(offset + 1, run - offset, length, run - length + 1));
}

/** Where the ships that have not been hit may be, with each ship counted as if it were alone. */
export class FreeOdds {
  /** The expected number of ships on each square. */
  readonly odds: Float64Array;
  /** How many places of the quarry cover each square. */
  readonly cover: Uint8Array;
  /** For each free square, the length of the run of free squares across it, and its offset in that. */
  readonly runAcross: Uint8Array;
  readonly offsetAcross: Uint8Array;
  readonly runDown: Uint8Array;
  readonly offsetDown: Uint8Array;
  /** How many places there are for a ship of each length; twice as many for a single square. */
  readonly places: number[];
  /** The length that sets the spacing of the search: the shortest afloat, single squares aside. */
  quarry = 1;
  readonly #survey: Survey;
  /** How many runs there are of each length. */
  readonly #runs: number[];
  /** The odds and the cover that a run gives to a square, by `run * side + offset`. */
  readonly #oddsInRun: Float64Array;
  readonly #coverInRun: Uint8Array;

  constructor(survey: Survey) {
    const size = survey.marks.length;
    const side = survey.afloat.length;
    this.#survey = survey;
    this.odds = new Float64Array(size);
    this.cover = new Uint8Array(size);
    this.runAcross = new Uint8Array(size);
    this.offsetAcross = new Uint8Array(size);
    this.runDown = new Uint8Array(size);
    this.offsetDown = new Uint8Array(size);
    this.places = new Array<number>(side).fill(0);
    this.#runs = new Array<number>(side).fill(0);
    this.#oddsInRun = new Float64Array(side * side);
    this.#coverInRun = new Uint8Array(side * side);
  }

  /** Finds the runs and counts the places. */
  count(): void {
    const { options, lengths } = this.#survey;
    const runs = this.#runs;
    for (let run = 0; run < runs.length; run++) runs[run] = 0;
    this.#findRuns(options.height, ROW, options.width, 1, this.runAcross, this.offsetAcross);
    this.#findRuns(options.width, 1, options.height, ROW, this.runDown, this.offsetDown);
    for (let length = runs.length - 1, longer = 0, places = 0; length > 0; length--) {
      longer += runs[length] as number;
      places += longer;
      this.places[length] = places;
    }
    this.quarry = lengths[0] === 1 ? (lengths[1] ?? 1) : (lengths[0] as number);
  }

  /** Works out `odds` and `cover`, after `count`. */
  spread(): void {
    const { odds, cover, runAcross, offsetAcross, runDown, offsetDown } = this;
    const { marks, options } = this.#survey;
    const oddsInRun = this.#oddsInRun;
    const coverInRun = this.#coverInRun;
    const side = this.#runs.length;
    for (let run = 1; run < side; run++) if (this.#runs[run]) this.#tabulate(run, side);
    for (let y = 0; y < options.height; y++) {
      for (let square = ORIGIN + y * ROW, end = square + options.width; square < end; square++) {
        if (marks[square] !== FREE) {
          odds[square] = 0;
          cover[square] = 0;
          continue;
        }
        const across = (runAcross[square] as number) * side + (offsetAcross[square] as number);
        const down = (runDown[square] as number) * side + (offsetDown[square] as number);
        odds[square] = (oddsInRun[across] as number) + (oddsInRun[down] as number);
        cover[square] = (coverInRun[across] as number) + (coverInRun[down] as number);
      }
    }
  }

  #findRuns(
    lines: number,
    lineStep: number,
    size: number,
    step: number,
    runOf: Uint8Array,
    offsetOf: Uint8Array,
  ): void {
    const { marks } = this.#survey;
    for (let line = 0; line < lines; line++) {
      const first = ORIGIN + line * lineStep;
      for (let square = first, end = first + size * step; square < end; square += step) {
        const start = square;
        let run = 0;
        for (; marks[square] === FREE; square += step) offsetOf[square] = run++;
        for (let inside = start; inside < square; inside += step) runOf[inside] = run;
        (this.#runs[run] as number)++;
      }
    }
  }

  #tabulate(run: number, side: number): void {
    const { lengths, afloat } = this.#survey;
    for (let offset = 0; 2 * offset < run; offset++) {
      let odds = 0;
      for (const length of lengths) {
        if (length > run) break;
        odds +=
          (placesOver(length, run, offset) * (afloat[length] as number)) /
          (this.places[length] as number);
      }
      const [near, far] = [run * side + offset, run * side + run - 1 - offset];
      this.#oddsInRun[near] = this.#oddsInRun[far] = odds;
      this.#coverInRun[near] = this.#coverInRun[far] = placesOver(this.quarry, run, offset);
    }
  }
}
