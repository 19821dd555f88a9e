import { codeAt } from "../../notation/cells";
import type { BattleshipOptions } from "../../types";

/** The step to the square below. */
export const ROW = 32;
/** A square is a cell's code plus three rows, so that steps off the board stay inside the arrays. */
export const ORIGIN = 96;

/** A square's place in a run of open squares, as one number. That of a closed square is 0. */
export function slotOf(run: number, offset: number): number {
  return (run << 5) | offset;
}

/** How many places of a ship, along one run, cover the square in this slot. */
export function placesOver(length: number, slot: number): number {
  const run = slot >> 5;
  const offset = slot & 31;
  return Math.max(0, Math.min(offset + 1, run - offset, length, run - length + 1));
}

/** The squares where a ship that has not been hit may lie, kept up to date as they close. */
export class OpenWater {
  /** Every square of the board, in reading order. */
  readonly squares: Uint16Array;
  /** Each square's slot in its row and in its column. */
  readonly across: Uint16Array;
  readonly down: Uint16Array;
  /** How many runs there are of each length. */
  readonly runs = new Int32Array(ROW);
  /** The shortest length afloat above 1, which sets the spacing of the search. */
  targetLength = 0;
  /** For each slot, how many places of a ship of the target length along its run cover it. */
  readonly coverOfSlot: Uint8Array;
  /** For each slot, 1 if a miss there leaves its run needing one shot fewer to rule that ship out. */
  readonly cutOfSlot: Uint8Array;
  /** 1 on each square where that ship may be. */
  readonly live: Float64Array;
  /** On each live square, 1 over the number of that ship's places that cover it. */
  readonly scarcity: Float64Array;
  /** The live squares of each colour of the checkerboard. */
  readonly colours = new Int32Array(2);
  /** The live squares on every third diagonal: three sets that rise, then three that fall. */
  readonly diagonals = new Int32Array(6);
  readonly #options: BattleshipOptions;

  constructor(options: BattleshipOptions) {
    const { width, height } = options;
    const size = 2 * ORIGIN + height * ROW;
    this.#options = options;
    this.squares = new Uint16Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.squares[y * width + x] = ORIGIN + codeAt(x, y);
    }
    this.across = new Uint16Array(size);
    this.down = new Uint16Array(size);
    this.live = new Float64Array(size);
    this.scarcity = new Float64Array(size);
    this.coverOfSlot = new Uint8Array(slotOf(Math.max(width, height) + 1, 0));
    this.cutOfSlot = this.coverOfSlot.slice();
  }

  /** Opens every square. */
  reset(): void {
    const { width, height } = this.#options;
    for (const square of this.squares) {
      this.across[square] = slotOf(width, square & 31);
      this.down[square] = slotOf(height, (square - ORIGIN) >> 5);
    }
    this.runs.fill(0);
    this.runs[width] = height;
    (this.runs[height] as number) += width;
    this.targetLength = 0;
  }

  setTargetLength(length: number): void {
    if (length === this.targetLength) return;
    const side = Math.max(this.#options.width, this.#options.height);
    this.targetLength = length;
    for (let run = 1; run <= side; run++) {
      for (let offset = 0; offset < run; offset++) {
        const slot = slotOf(run, offset);
        this.cutOfSlot[slot] = Number(run >= length && offset % length >= run % length);
        this.coverOfSlot[slot] = placesOver(length, slot);
      }
    }
    for (const square of this.squares) this.#recount(square);
  }

  close(square: number): void {
    if (this.across[square] === 0) return;
    this.#split(this.across, square, 1);
    this.#split(this.down, square, ROW);
    this.#recount(square);
  }

  #split(slots: Uint16Array, square: number, step: number): void {
    const run = (slots[square] as number) >> 5;
    const before = (slots[square] as number) & 31;
    const after = run - before - 1;
    (this.runs[run] as number)--;
    slots[square] = 0;
    this.#lay(slots, square - before * step, step, before);
    this.#lay(slots, square + step, step, after);
  }

  #lay(slots: Uint16Array, first: number, step: number, run: number): void {
    (this.runs[run] as number)++;
    for (let offset = 0, square = first; offset < run; offset++, square += step) {
      slots[square] = slotOf(run, offset);
      this.#recount(square);
    }
  }

  #recount(square: number): void {
    const cover =
      (this.coverOfSlot[this.across[square] as number] as number) +
      (this.coverOfSlot[this.down[square] as number] as number);
    const live = cover > 0 ? 1 : 0;
    this.scarcity[square] = live && 1 / cover;
    if (live === this.live[square]) return;
    const change = 2 * live - 1;
    this.live[square] = live;
    (this.colours[colourOf(square)] as number) += change;
    (this.diagonals[risingOf(square)] as number) += change;
    (this.diagonals[fallingOf(square)] as number) += change;
  }
}

export function colourOf(square: number): number {
  return (square ^ (square >> 5)) & 1;
}

export function risingOf(square: number): number {
  return ((square & 31) + (square >> 5)) % 3;
}

export function fallingOf(square: number): number {
  // A row's 32 squares are one short of a multiple of three.
  return 3 + (square % 3);
}
