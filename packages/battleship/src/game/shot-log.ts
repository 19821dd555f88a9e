import { type Cell, cellOf, codeAt, codeOf } from "../notation/cells";
import type { BattleshipOptions, Shot } from "../types";

/** One seat's answered shots, and the squares that it has not called. */
export class ShotLog {
  /** The indexes of the ships that these shots have not sunk. */
  afloat: readonly number[];
  /** The squares that are left, in no order, so that one is taken out in constant time. */
  readonly open: Cell[] = [];
  /** By its code, each square's index in `open`, or -1. */
  readonly #slots: number[];
  readonly #answers: Shot[] = [];
  #frozen = 0;

  constructor({ width, height, fleet }: BattleshipOptions) {
    this.afloat = [...fleet.keys()];
    this.#slots = new Array(codeAt(0, height));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        this.#slots[codeAt(x, y)] = this.open.length;
        this.open.push(cellOf(codeAt(x, y)));
      }
    }
  }

  /** Whether the code is that of a square on the board that has not been called. */
  isOpen(code: number): boolean {
    return (this.#slots[code] as number) >= 0;
  }

  call(code: number): void {
    const slot = this.#slots[code] as number;
    const last = this.open.pop() as Cell;
    if (slot < this.open.length) {
      this.open[slot] = last;
      this.#slots[codeOf(last)] = slot;
    }
    this.#slots[code] = -1;
  }

  answer(shot: Shot): void {
    this.#answers.push(shot);
    if (shot.result === "sunk") this.afloat = this.afloat.filter((ship) => ship !== shot.ship);
  }

  /** Views share the shots, which is safe once they are frozen. Play without views never pays for that. */
  shots(): Shot[] {
    while (this.#frozen < this.#answers.length) Object.freeze(this.#answers[this.#frozen++]);
    return this.#answers.slice();
  }
}
