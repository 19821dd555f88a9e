import type { Seat } from "@games/core";
import { codeAt, codeOf } from "../cells";
import type { BattleshipView } from "../types";

const UNKNOWN = 0;
const WATER = 1;
const WOUND = 2;
const WRECK = 3;

// A row has 32 codes and at most 26 squares, so a step off the side never lands on another row.
const SIDES = [1, -1, 32, -32];
const CORNERS = [33, 31, -31, -33];

/** The marks that a person would pencil on the other side's ocean. Squares are cell codes. */
export class Chart {
  /** The squares not yet fired at. */
  readonly open: number[] = [];
  /** The hits on ships that seem to be afloat, the latest first. */
  readonly wounds: number[];
  readonly #marks: number[];
  readonly #touching: boolean;

  constructor({ options, shots, pending }: BattleshipView, seat: Seat) {
    const { width, height, fleet, touching } = options;
    this.#touching = touching;
    this.#marks = new Array<number>(codeAt(0, height)).fill(WATER);
    for (let y = 0; y < height; y++) this.#marks.fill(UNKNOWN, codeAt(0, y), codeAt(width, y));
    const hits: number[] = [];
    for (const { cell, result, ship } of shots[seat] ?? []) {
      const square = codeOf(cell);
      this.#marks[square] = result === "miss" ? WATER : WOUND;
      if (result !== "miss") hits.unshift(square);
      if (ship !== undefined) this.#sink(square, fleet[ship]?.length as number);
    }
    for (const cell of pending) this.#marks[codeOf(cell)] = WATER;
    this.wounds = hits.filter((square) => this.#marks[square] === WOUND);
    this.#marks.forEach((mark, square) => {
      if (mark === UNKNOWN) this.open.push(square);
    });
  }

  /** Whether the square borders on a sunk ship, or is at a corner of any hit. */
  isAroundShip(square: number): boolean {
    return (
      SIDES.some((step) => this.#marks[square + step] === WRECK) ||
      CORNERS.some((step) => (this.#marks[square + step] ?? WATER) >= WOUND)
    );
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
    return this.#marks[square] === UNKNOWN && (this.#touching || !this.isAroundShip(square));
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
    this.#marks[square] = WRECK;
    for (let part = 0; line && part < length; part++)
      this.#marks[square + line.step * (line.ahead - part)] = WRECK;
  }
}
