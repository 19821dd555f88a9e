import { CORNERS, SIDES } from "../../notation/grid";
import type { BattleshipOptions, Shot } from "../../types";
import { hitLines } from "../hit-lines";
import { OpenWater } from "./open-water";

// What a square is marked as. The marks are in order, and a square's only ever falls.
/** No ship that is afloat can be here: a miss, a wreck, too near a wreck, or off the board. */
export const WATER = 0;
/** A hit on a ship that may be afloat. */
export const WOUND = 1;
/** Called in this salvo, and not yet answered. */
const CALLED = 2;
/** Not shot, but so near a wound that only the wounded ship can be here. */
export const BESIDE = 3;
/** Not shot, and open to any ship. */
const FREE = 4;

/** The lines of wounds that one sunk ship may have been, each without the square that sank it. */
type Ambiguity = readonly (readonly number[])[];

const without = (lines: Ambiguity, wreck: number): Ambiguity =>
  lines.map((line) => line.filter((square) => square !== wreck));

/** What the answers so far say for certain about each square. */
export class Knowledge {
  readonly options: BattleshipOptions;
  readonly water: OpenWater;
  readonly marks: Uint8Array;
  /** How many ships of each length are afloat. */
  readonly afloat: Uint8Array;
  /** The different lengths afloat, shortest first. */
  lengths: number[] = [];
  shipsAfloat = 0;
  wounds: number[] = [];
  /** For each wound, the chance that it is on a ship afloat rather than on one that has sunk. */
  readonly liveChance: Float64Array;
  #ambiguities: Ambiguity[] = [];

  constructor(options: BattleshipOptions) {
    this.options = options;
    this.water = new OpenWater(options);
    this.marks = new Uint8Array(this.water.across.length);
    this.liveChance = new Float64Array(this.marks.length);
    this.afloat = new Uint8Array(Math.max(options.width, options.height) + 1);
  }

  /** Goes back to before the first shot. */
  reset(): void {
    const { fleet } = this.options;
    this.water.reset();
    for (const square of this.water.squares) this.marks[square] = FREE;
    this.afloat.fill(0);
    for (const { length } of fleet) (this.afloat[length] as number)++;
    this.shipsAfloat = fleet.length;
    this.wounds = [];
    this.#ambiguities = [];
    this.#listLengths();
  }

  answer(square: number, { result, ship }: Omit<Shot, "cell">): void {
    this.#lower(square, result === "miss" ? WATER : WOUND);
    if (result === "miss") return;
    this.wounds.push(square);
    this.liveChance[square] = 1;
    if (!this.options.touching) {
      for (const step of CORNERS) this.#lower(square + step, WATER);
      for (const step of SIDES) this.#lower(square + step, BESIDE);
    }
    if (ship !== undefined) this.#sink(square, this.options.fleet[ship]?.length as number);
  }

  /** Until its answer comes, a called square is as good as closed to the ships not yet hit. */
  call(square: number): void {
    this.#lower(square, CALLED);
  }

  #lower(square: number, mark: number): void {
    if ((this.marks[square] as number) <= mark) return;
    this.marks[square] = mark;
    this.water.close(square);
  }

  #listLengths(): void {
    const lengths: number[] = [];
    for (let length = 1; length < this.afloat.length; length++) {
      if (this.afloat[length]) lengths.push(length);
    }
    this.lengths = lengths;
    // No spacing helps to find a ship of one square.
    this.water.setTargetLength(lengths.find((length) => length > 1) ?? 1);
  }

  #sink(square: number, length: number): void {
    (this.afloat[length] as number)--;
    this.shipsAfloat--;
    this.#listLengths();
    if (this.wounds.length === length && this.#ambiguities.length === 0) {
      for (const wound of this.wounds) this.#strikeOut(wound);
    } else {
      const lines = hitLines(square, length, (at) => this.marks[at] === WOUND);
      this.#ambiguities.push(without(lines, square));
      this.#strikeOut(square);
      this.#settle();
    }
    this.wounds = this.wounds.filter((wound) => this.marks[wound] === WOUND);
  }

  /** Strikes out the wounds that all the lines of an ambiguity share, which may rule out other lines. */
  #settle(): void {
    for (const wound of this.wounds) this.liveChance[wound] = 1;
    for (const [index, lines] of this.#ambiguities.entries()) {
      const open = lines.filter((line) => line.every((square) => this.marks[square] === WOUND));
      for (const square of new Set(open.flat())) {
        const spared = open.filter((line) => !line.includes(square)).length;
        (this.liveChance[square] as number) *= spared / open.length;
        if (spared > 0) continue;
        this.#strikeOut(square);
        this.#ambiguities[index] = without(open, square);
        this.#settle();
        return;
      }
    }
    this.#ambiguities = this.#ambiguities.filter((lines) => lines.some((line) => line.length > 0));
  }

  /** Marks a wound as a sunk ship's. */
  #strikeOut(wreck: number): void {
    this.marks[wreck] = WATER;
    if (this.options.touching) return;
    for (const step of SIDES) {
      // A wound beside it is the same ship's, and must stay one until its own turn to be struck out.
      if (this.marks[wreck + step] !== WOUND) this.#lower(wreck + step, WATER);
    }
  }
}
