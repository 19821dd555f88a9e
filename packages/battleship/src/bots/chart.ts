import type { Seat } from "@games/core";
import { codeAt, codeOf } from "../cells";
import type { BattleshipView } from "../types";

const UNKNOWN = 0;
const WATER = 1;
/** Called in this salvo, and not yet answered. */
const CALLED = 2;
/** A hit on a ship that seems to be afloat. */
const WOUND = 3;
/** A hit that was likely, but not certainly, a sunk ship's. */
const GUESSED_WRECK = 4;
const WRECK = 5;

// A row has 32 codes and at most 26 squares, so a step off the side never lands on another row.
const SIDES = [1, -1, 32, -32];
const AXES = [1, 32];
const CORNERS = [33, 31, -31, -33];

/** The marks that a person would pencil on the other side's ocean. Squares are cell codes. */
export class Chart {
  /** The hits on ships that seem to be afloat, the latest first. */
  readonly wounds: number[];
  /** The squares not yet fired at. */
  readonly #open: number[] = [];
  readonly #marks: number[];
  readonly #touching: boolean;
  /** The different lengths of the ships afloat. */
  readonly #lengths: number[];

  constructor({ options, shots, pending, afloat }: BattleshipView, seat: Seat) {
    const { width, height, fleet, touching } = options;
    this.#touching = touching;
    this.#lengths = [...new Set(afloat[1 - seat]?.map((ship) => fleet[ship]?.length as number))];
    this.#marks = new Array<number>(codeAt(0, height)).fill(WATER);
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
    this.#marks.forEach((mark, square) => {
      if (mark === UNKNOWN) this.#open.push(square);
    });
  }

  /** Whether the square borders on a sunk ship, or is at a corner of any hit. */
  isAroundShip(square: number): boolean {
    return (
      SIDES.some((step) => (this.#marks[square + step] ?? WATER) >= GUESSED_WRECK) ||
      CORNERS.some((step) => (this.#marks[square + step] ?? WATER) >= WOUND)
    );
  }

  /** The squares with room for a ship afloat; or all that are left, if a salvo has called those. */
  possible(): number[] {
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
    return (
      this.#isPassable(square, doubtsGuesses) &&
      this.#lengths.some((length) =>
        AXES.some((step) => this.#fits(length, square, step, doubtsGuesses)),
      )
    );
  }

  #fits(length: number, square: number, step: number, doubtsGuesses: boolean): boolean {
    const reach = (way: number): number => {
      let count = 0;
      while (count < length - 1 && this.#isPassable(square + way * (count + 1), doubtsGuesses))
        count++;
      return count;
    };
    const isApart = (first: number): boolean =>
      (length === 1 ? SIDES : [-step, length * step]).every(
        (offset) => this.#marks[first + offset] !== WOUND,
      );
    for (let before = reach(-step), least = length - 1 - reach(step); before >= least; before--) {
      if (this.#touching || isApart(square - before * step)) return true;
    }
    return false;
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
    const lines = SIDES.map((step) => {
      const ahead = Math.min(this.#run(square, step), length - 1);
      return {
        step,
        ahead,
        spare: this.#run(square, step) + this.#run(square, -step) + 1 - length,
      };
    });
    const [line] = lines
      .filter(({ spare }) => spare >= 0)
      .sort((a, b) => a.spare - b.spare || b.ahead - a.ahead);
    for (let part = 0; line && part < length; part++)
      this.#marks[square + line.step * (line.ahead - part)] = GUESSED_WRECK;
    const [first = [square], ...others] = this.#linesOfHits(square, length);
    for (const part of first) {
      if (others.every((other) => other.includes(part))) this.#marks[part] = WRECK;
    }
  }

  /** Every line of this length through the square, on hits that no other wreck is sure to hold. */
  #linesOfHits(square: number, length: number): number[][] {
    const parts = [...Array(length).keys()];
    return AXES.flatMap((step) =>
      parts.map((before) => parts.map((part) => square + (part - before) * step)),
    ).filter((line) =>
      line.every((part) => this.#marks[part] === WOUND || this.#marks[part] === GUESSED_WRECK),
    );
  }
}
