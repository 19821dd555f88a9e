import type { Seat } from "@games/core";
import { codeAt, codeOf } from "../notation/cells";
import { AXES, CORNERS, SIDES } from "../notation/grid";
import type { BattleshipView } from "../types";
import { hitLines } from "./hit-lines";

// What a square is marked as.
const UNKNOWN = 0;
const WATER = 1;
/** Called in this salvo, and not yet answered. */
const CALLED = 2;
/** A hit on a ship that seems to be afloat. */
const WOUND = 3;
/** A hit that was likely, but not certainly, a sunk ship's. */
const GUESSED_WRECK = 4;
/** A hit that was certainly a sunk ship's. */
const WRECK = 5;

/** The marks that a person would pencil on the other side's ocean. Squares are cell codes. */
export class Chart {
  /** The hits on ships that seem to be afloat, the latest first. */
  readonly wounds: number[];
  /** The squares not yet fired at. */
  readonly #open: number[] = [];
  readonly #marks: Uint8Array;
  /** 1 on the squares around ships. */
  readonly #around: Uint8Array;
  readonly #touching: boolean;
  /** The different lengths of the ships afloat, the shortest first. */
  readonly #lengths: number[];

  constructor({ options, shots, pending, afloat }: BattleshipView, seat: Seat) {
    const { width, height, fleet, touching } = options;
    this.#touching = touching;
    this.#lengths = [
      ...new Set(afloat[1 - seat]?.map((ship) => fleet[ship]?.length as number)),
    ].sort((a, b) => a - b);
    this.#marks = new Uint8Array(codeAt(0, height)).fill(WATER);
    this.#around = new Uint8Array(this.#marks.length);
    for (let y = 0; y < height; y++) this.#marks.fill(UNKNOWN, codeAt(0, y), codeAt(width, y));
    const hits: number[] = [];
    for (const { cell, result, ship } of shots[seat] ?? []) {
      const square = codeOf(cell);
      this.#marks[square] = result === "miss" ? WATER : WOUND;
      if (result !== "miss") hits.unshift(square);
      if (ship !== undefined) this.#sink(square, fleet[ship]?.length as number);
    }
    for (const cell of pending) this.#marks[codeOf(cell)] = CALLED;
    this.wounds = hits.filter((square) => this.#marks[square] === WOUND);
    for (const hit of hits) {
      for (const step of CORNERS) this.#around[hit + step] = 1;
      if (this.#marks[hit] !== WOUND) for (const step of SIDES) this.#around[hit + step] = 1;
    }
    for (let square = 0; square < this.#marks.length; square++) {
      if (this.#marks[square] === UNKNOWN) this.#open.push(square);
    }
  }

  /** Whether the square borders on a sunk ship, or is at a corner of any hit. */
  isAroundShip(square: number): boolean {
    return this.#around[square] === 1;
  }

  /** The squares with room for a ship afloat; or all that are left, if a salvo has called those. */
  possible(): number[] {
    // If the guesses at wrecks leave no room for a ship, one of them was wrong.
    for (const doubtsGuesses of [false, true]) {
      const squares = this.#open.filter((square) => this.#hasRoom(square, doubtsGuesses));
      if (squares.length > 0) return squares;
    }
    return this.#open;
  }

  /** The squares beside a wound where more of its ship may be. */
  neighbours(wound: number): number[] {
    return SIDES.map((step) => wound + step).filter((square) => this.#mayHoldShip(square));
  }

  /** The squares that would lengthen a line of wounds through this one, the nearest first. */
  lineEnds(wound: number): number[] {
    return SIDES.map((step) => ({ step, ahead: this.#run(wound, step) }))
      .filter(({ step, ahead }) => ahead + this.#run(wound, -step) > 0)
      .sort((a, b) => a.ahead - b.ahead)
      .map(({ step, ahead }) => wound + step * (ahead + 1))
      .filter((square) => this.#mayHoldShip(square));
  }

  #mayHoldShip(square: number): boolean {
    return this.#marks[square] === UNKNOWN && this.#hasRoom(square, false);
  }

  /** Whether any ship afloat has a place over this square that the answers allow. */
  #hasRoom(square: number, doubtsGuesses: boolean): boolean {
    if (!this.#isPassable(square, doubtsGuesses)) return false;
    for (const length of this.#lengths) {
      for (const step of AXES) {
        const least = length - 1 - this.#reach(square, step, length - 1, doubtsGuesses);
        const most = this.#reach(square, -step, length - 1, doubtsGuesses);
        for (let before = least; before <= most; before++) {
          if (this.#touching || this.#isApart(square - before * step, step, length)) return true;
        }
      }
    }
    return false;
  }

  /** How many squares a ship could go on from this one, up to `limit`. */
  #reach(square: number, step: number, limit: number, doubtsGuesses: boolean): number {
    let count = 0;
    while (count < limit && this.#isPassable(square + step * (count + 1), doubtsGuesses)) count++;
    return count;
  }

  /**
   * Whether a ship there would have no wound just beyond its ends. Its sides need no check: a ship
   * beside a wound covers one of that wound's corners, which is not passable.
   */
  #isApart(first: number, step: number, length: number): boolean {
    if (length === 1) return SIDES.every((side) => this.#marks[first + side] !== WOUND);
    return this.#marks[first - step] !== WOUND && this.#marks[first + length * step] !== WOUND;
  }

  #isPassable(square: number, doubtsGuesses: boolean): boolean {
    const mark = this.#marks[square] ?? WATER;
    if (mark === WATER || mark === WRECK) return false;
    if (mark === GUESSED_WRECK) return doubtsGuesses;
    return this.#touching || !this.isAroundShip(square);
  }

  /** How many wounds follow the square in one direction. */
  #run(square: number, step: number): number {
    let count = 0;
    while (this.#marks[square + step * (count + 1)] === WOUND) count++;
    return count;
  }

  /** Where ships touch, which hits were the sunk ship's is a guess: the line that fits best. */
  #sink(square: number, length: number): void {
    const [line] = SIDES.map((step) => ({
      step,
      ahead: Math.min(this.#run(square, step), length - 1),
      spare: this.#run(square, step) + this.#run(square, -step) + 1 - length,
    }))
      .filter(({ spare }) => spare >= 0)
      .sort((a, b) => a.spare - b.spare || b.ahead - a.ahead);
    for (let part = 0; line && part < length; part++) {
      this.#marks[square + line.step * (line.ahead - part)] = GUESSED_WRECK;
    }
    // A square that every possible line covers is no guess.
    const isLoose = (at: number): boolean =>
      this.#marks[at] === WOUND || this.#marks[at] === GUESSED_WRECK;
    const [first = [square], ...others] = hitLines(square, length, isLoose);
    for (const part of first) {
      if (others.every((other) => other.includes(part))) this.#marks[part] = WRECK;
    }
  }
}
