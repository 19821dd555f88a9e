import { codeAt } from "../../notation/cells";
import { ROW, ROW_BITS, ROW_MASK } from "../../notation/grid";
import type { BattleshipOptions } from "../../types";

/** A square is a cell's code plus three rows, so that steps off the board stay inside the arrays. */
export const ORIGIN = 96;

/**
 * A run is an unbroken line of open squares, across or down. A slot is a square's place in one, as
 * one number to index tables by: the run's length and the square's offset. A closed square's is 0.
 */
export function slotOf(run: number, offset: number): number {
  return (run << ROW_BITS) | offset;
}

/** How many places of a ship, along one run, cover the square in this slot. */
export function placesOver(length: number, slot: number): number {
  const run = slot >> ROW_BITS;
  const offset = slot & ROW_MASK;
  return Math.max(0, Math.min(offset + 1, run - offset, length, run - length + 1));
}

/** 1 if a miss in this slot leaves its run needing one shot fewer to rule a ship out. */
export function savesShot(length: number, slot: number): number {
  const run = slot >> ROW_BITS;
  return run >= length && (slot & ROW_MASK) % length >= run % length ? 1 : 0;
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
  }

  /** Opens every square. */
  reset(): void {
    const { width, height } = this.#options;
    for (const square of this.squares) {
      this.across[square] = slotOf(width, square & ROW_MASK);
      this.down[square] = slotOf(height, (square - ORIGIN) >> ROW_BITS);
    }
    this.runs.fill(0);
    this.runs[width] = height;
    (this.runs[height] as number) += width;
    this.targetLength = 0;
  }

  setTargetLength(length: number): void {
    if (length === this.targetLength) return;
    this.targetLength = length;
    for (let slot = 0; slot < this.coverOfSlot.length; slot++) {
      this.coverOfSlot[slot] = placesOver(length, slot);
    }
    for (const square of this.squares) this.#recount(square);
  }

  /** Rules the square out for every ship that has not been hit. */
  close(square: number): void {
    if (this.across[square] === 0) return;
    this.#split(this.across, square, 1);
    this.#split(this.down, square, ROW);
    this.#recount(square);
  }

  /** Closing a square cuts its run in two. */
  #split(slots: Uint16Array, square: number, step: number): void {
    const run = (slots[square] as number) >> ROW_BITS;
    const before = (slots[square] as number) & ROW_MASK;
    const after = run - before - 1;
    (this.runs[run] as number)--;
    slots[square] = 0;
    this.#addRun(slots, square - before * step, step, before);
    this.#addRun(slots, square + step, step, after);
  }

  #addRun(slots: Uint16Array, first: number, step: number, run: number): void {
    (this.runs[run] as number)++;
    for (let offset = 0, square = first; offset < run; offset++, square += step) {
      slots[square] = slotOf(run, offset);
      this.#recount(square);
    }
  }

  /** Brings the counts for the target length up to date with a change of the square's slots. */
  #recount(square: number): void {
    const cover =
      (this.coverOfSlot[this.across[square] as number] as number) +
      (this.coverOfSlot[this.down[square] as number] as number);
    const live = cover > 0 ? 1 : 0;
    this.scarcity[square] = live ? 1 / cover : 0;
    if (live === this.live[square]) return;
    const change = live ? 1 : -1;
    this.live[square] = live;
    (this.colours[colourOf(square)] as number) += change;
    (this.diagonals[risingOf(square)] as number) += change;
    (this.diagonals[fallingOf(square)] as number) += change;
  }
}

/** The square's colour on a checkerboard: the parity of `x + y`. */
export function colourOf(square: number): number {
  return (square ^ (square >> ROW_BITS)) & 1;
}

/** Which of the first three `diagonals` the square is on: `x + y`, modulo 3. */
export function risingOf(square: number): number {
  return ((square & ROW_MASK) + (square >> ROW_BITS)) % 3;
}

/** Which of the last three: `x - y`, modulo 3. So is the square itself, as `ROW` is -1 modulo 3. */
export function fallingOf(square: number): number {
  return 3 + (square % 3);
}
