import { type Cell, codeAt } from "../../cells";
import type { BattleshipOptions, Shot } from "../../types";
import type { Frame } from "./frame";

/** No ship that is afloat can be here: a miss, a wreck, too near a wreck, or off the board. */
export const WATER = 0;
/** A hit on a ship that may be afloat. */
export const WOUND = 1;
/** Called in this salvo, and not yet answered. */
export const CALLED = 2;
/** Not shot, but so near a wound that only the wounded ship can be here. */
export const BESIDE = 3;
/** Not shot, and open to any ship. */
export const FREE = 4;

/** The step to the square below. */
export const ROW = 32;
/** A square is a cell's code plus this, so that two steps off the board stay inside the arrays. */
export const ORIGIN = 3 * ROW;

/** What the answers so far say for certain about each square. */
export class Survey {
  readonly options: BattleshipOptions;
  readonly marks: Uint8Array;
  /** How many ships of each length are afloat. */
  readonly afloat: Uint8Array;
  /** The different lengths afloat, shortest first. */
  lengths: number[] = [];
  shipsAfloat = 0;
  wounds: number[] = [];
  /** For each wound, the chance that it is on a ship afloat rather than on one that has sunk. */
  readonly liveChance: number[];
  readonly #blank: Uint8Array;

  constructor(options: BattleshipOptions) {
    const { width, height } = options;
    this.options = options;
    this.#blank = new Uint8Array(2 * ORIGIN + height * ROW);
    for (let y = 0; y < height; y++)
      this.#blank.fill(FREE, ORIGIN + codeAt(0, y), ORIGIN + codeAt(width, y));
    this.marks = this.#blank.slice();
    this.liveChance = new Array<number>(this.marks.length).fill(1);
    this.afloat = new Uint8Array(Math.max(width, height) + 1);
  }

  read(shots: readonly Shot[], pending: readonly Cell[], frame: Frame): void {
    const { marks, afloat } = this;
    const { fleet, touching } = this.options;
    marks.set(this.#blank);
    for (let length = 0; length < afloat.length; length++) afloat[length] = 0;
    for (let ship = 0; ship < fleet.length; ship++)
      (afloat[fleet[ship]?.length as number] as number)++;
    this.shipsAfloat = fleet.length;
    const hits: number[] = [];
    const doubts: number[][][] = [];
    for (const { cell, result, ship } of shots) {
      const square = ORIGIN + frame.toChart(cell);
      marks[square] = result === "miss" ? WATER : WOUND;
      if (result === "miss") continue;
      hits.push(square);
      if (ship === undefined) continue;
      const length = fleet[ship]?.length as number;
      (afloat[length] as number)--;
      this.shipsAfloat--;
      this.#sink(square, length, doubts);
    }
    this.#settle(doubts, hits);
    if (!touching) for (const hit of hits) this.#keepClearOf(hit);
    for (const cell of pending) {
      const square = ORIGIN + frame.toChart(cell);
      if (marks[square] !== WATER) marks[square] = CALLED;
    }
    this.wounds = hits.filter((hit) => marks[hit] === WOUND);
    this.lengths = [];
    for (let length = 1; length < afloat.length; length++)
      if (afloat[length]) this.lengths.push(length);
  }

  /** Strikes out a sunk ship; or, if several lines of wounds could be it, adds those to `doubts`. */
  #sink(square: number, length: number, doubts: number[][][]): void {
    const left = this.#woundsFrom(square, -1, length);
    const up = this.#woundsFrom(square, -ROW, length);
    const across = Math.max(0, left + this.#woundsFrom(square, 1, length) + 2 - length);
    const down =
      length > 1 ? Math.max(0, up + this.#woundsFrom(square, ROW, length) + 2 - length) : 0;
    if (across + down === 1) {
      const step = across ? 1 : ROW;
      const start = square - (across ? left : up) * step;
      for (let part = 0; part < length; part++) this.marks[start + part * step] = WATER;
      return;
    }
    const lines: number[][] = [];
    for (let line = 0; line < across + down; line++) {
      const step = line < across ? 1 : ROW;
      const start = square + (line < across ? line - left : line - across - up) * step;
      lines.push(
        Array.from({ length }, (_, part) => start + part * step).filter(
          (other) => other !== square,
        ),
      );
    }
    this.marks[square] = WATER;
    doubts.push(lines);
  }

  #woundsFrom(square: number, step: number, length: number): number {
    let count = 0;
    while (count < length - 1 && this.marks[square + (count + 1) * step] === WOUND) count++;
    return count;
  }

  /** Drops the lines that other wrecks rule out, and strikes out the wounds that all the rest share. */
  #settle(doubts: readonly number[][][], hits: readonly number[]): void {
    for (const hit of hits) this.liveChance[hit] = 1;
    for (const all of doubts) {
      const lines = all.filter((line) => line.every((square) => this.marks[square] === WOUND));
      for (const square of new Set(lines.flat())) {
        const spared = lines.filter((line) => !line.includes(square)).length;
        (this.liveChance[square] as number) *= spared / lines.length;
        if (spared === 0) this.marks[square] = WATER;
      }
    }
  }

  #keepClearOf(hit: number): void {
    const { marks } = this;
    const side = marks[hit] === WOUND ? BESIDE : WATER;
    for (let step = 1; step <= ROW; step += ROW - 1) {
      if ((marks[hit - step] as number) >= BESIDE)
        marks[hit - step] = Math.min(marks[hit - step] as number, side);
      if ((marks[hit + step] as number) >= BESIDE)
        marks[hit + step] = Math.min(marks[hit + step] as number, side);
    }
    marks[hit - ROW - 1] =
      marks[hit - ROW + 1] =
      marks[hit + ROW - 1] =
      marks[hit + ROW + 1] =
        WATER;
  }
}
