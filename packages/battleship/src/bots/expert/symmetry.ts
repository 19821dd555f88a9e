import type { Rng } from "@games/core";
import { type Cell, cellOf, codeAt, codeOf, xOf, yOf } from "../../notation/cells";
import type { BattleshipOptions, Shot } from "../../types";

const MIRROR_X = 1;
const MIRROR_Y = 2;
const TRANSPOSE = 4;

/**
 * A mirroring or turn of the board. The expert thinks on a chart that is turned by one, chosen at
 * random in each game, so that a rival cannot learn where it will shoot.
 */
export class Symmetry {
  readonly #right: number;
  readonly #bottom: number;
  #chosen = 0;

  constructor({ width, height }: BattleshipOptions) {
    this.#right = width - 1;
    this.#bottom = height - 1;
  }

  /**
   * Takes the symmetry that brings the first shots nearest to the top left. While those leave a
   * choice, chance decides; the shot that follows then shows later turns what it decided.
   * Says whether the shots left no choice.
   */
  align(shots: readonly Shot[], pending: readonly Cell[], chance: { readonly rng: Rng }): boolean {
    // Every sum of the three flags. Only a square board can be transposed.
    let symmetries = this.#right === this.#bottom ? [0, 1, 2, 3, 4, 5, 6, 7] : [0, 1, 2, 3];
    for (let shot = 0; symmetries.length > 1 && shot < shots.length + pending.length; shot++) {
      const code = codeOf(shots[shot]?.cell ?? (pending[shot - shots.length] as Cell));
      let least = Infinity;
      for (const symmetry of symmetries) least = Math.min(least, this.#apply(code, symmetry));
      symmetries = symmetries.filter((symmetry) => this.#apply(code, symmetry) === least);
    }
    this.#chosen = symmetries[
      symmetries.length > 1 ? chance.rng.int(symmetries.length) : 0
    ] as number;
    return symmetries.length === 1;
  }

  /** The code on the chart of a cell on the board. */
  toChart(cell: Cell): number {
    return this.#apply(codeOf(cell), this.#chosen);
  }

  /** The cell on the board of a code on the chart. */
  toBoard(code: number): Cell {
    const upright = this.#chosen & TRANSPOSE ? this.#apply(code, TRANSPOSE) : code;
    return cellOf(this.#apply(upright, this.#chosen & ~TRANSPOSE));
  }

  #apply(code: number, symmetry: number): number {
    const x = symmetry & MIRROR_X ? this.#right - xOf(code) : xOf(code);
    const y = symmetry & MIRROR_Y ? this.#bottom - yOf(code) : yOf(code);
    return symmetry & TRANSPOSE ? codeAt(y, x) : codeAt(x, y);
  }
}
