import { type Cell, cellOf, codeAt, codeOf, xOf, yOf } from "../cells";
import type { BattleshipOptions, Shot } from "../types";

/** One seat's shots: those answered, those only called, and the squares that are left. */
export class ShotLog {
  readonly #width: number;
  /** The squares that are left, in no order, so that one is taken out in constant time. */
  readonly #open: Cell[];
  /** Each square's index in `#open`, or -1. */
  readonly #slots: number[];
  /** In order; the first `#answers.length` have their answers. */
  readonly #called: Cell[];
  readonly #answers: Shot[];
  #sunk: readonly number[];
  #frozen = 0;

  constructor({ width, height }: BattleshipOptions, original?: ShotLog) {
    this.#width = width;
    this.#open = original ? original.#open.slice() : new Array(width * height);
    this.#slots = original ? original.#slots.slice() : new Array(width * height);
    this.#called = original ? original.#called.slice() : [];
    this.#answers = original ? original.#answers.slice() : [];
    this.#sunk = original ? original.#sunk : [];
    if (original) return;
    for (let y = 0, slot = 0; y < height; y++) {
      for (let x = 0; x < width; x++, slot++) {
        this.#open[slot] = cellOf(codeAt(x, y));
        this.#slots[slot] = slot;
      }
    }
  }

  get openCount(): number {
    return this.#open.length;
  }

  /** The indexes of the ships that these shots sank. */
  get sunk(): readonly number[] {
    return this.#sunk;
  }

  /** The earliest shot that has no answer yet. */
  get unanswered(): Cell | undefined {
    const answered = this.#answers.length;
    return answered < this.#called.length ? this.#called[answered] : undefined;
  }

  isOpen(code: number): boolean {
    return (this.#slots[this.#indexOf(code)] as number) >= 0;
  }

  call(code: number): void {
    const slot = this.#slots[this.#indexOf(code)] as number;
    const last = this.#open.pop() as Cell;
    if (slot < this.#open.length) {
      this.#open[slot] = last;
      this.#slots[this.#indexOf(codeOf(last))] = slot;
    }
    this.#slots[this.#indexOf(code)] = -1;
    this.#called.push(cellOf(code));
  }

  answer(shot: Shot): void {
    this.#answers.push(shot);
    if (shot.result === "sunk") this.#sunk = [...this.#sunk, shot.ship as number];
  }

  open(): Cell[] {
    return this.#open.slice();
  }

  pending(): Cell[] {
    return this.#called.slice(this.#answers.length);
  }

  /** Views share the shots, which is safe once they are frozen. Play without views never pays for that. */
  shots(): Shot[] {
    while (this.#frozen < this.#answers.length) Object.freeze(this.#answers[this.#frozen++]);
    return this.#answers.slice();
  }

  #indexOf(code: number): number {
    return yOf(code) * this.#width + xOf(code);
  }
}
