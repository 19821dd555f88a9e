import { ACROSS, codeAt, DOWN, xOf, yOf } from "../notation/cells";
import type { BattleshipOptions } from "../types";

/**
 * The room that ships take up, as one bit mask a row: the only home of the rule on overlapping and
 * touching. Ships that must keep apart also claim the squares to their right and below, so two
 * ships are far enough apart exactly when their claims do not overlap.
 */
export class Clearance {
  readonly #width: number;
  readonly #height: number;
  readonly #margin: number;
  readonly #rows: number[] = [];

  constructor({ width, height, touching }: BattleshipOptions) {
    this.#width = width;
    this.#height = height;
    this.#margin = touching ? 0 : 1;
    this.clear();
  }

  isOnBoard(placement: number, length: number): boolean {
    const down = placement >= DOWN;
    const right = xOf(placement) + (down ? 1 : length);
    return right <= this.#width && yOf(placement) + (down ? length : 1) <= this.#height;
  }

  /** Whether a ship that is on the board is clear of all the others. */
  isClear(placement: number, length: number): boolean {
    const mask = this.#columns(placement, length);
    for (let y = yOf(placement), end = this.#endRow(placement, length); y < end; y++) {
      if ((this.#rows[y] as number) & mask) return false;
    }
    return true;
  }

  /** Adds a ship that is clear, or takes away one that was added. */
  toggle(placement: number, length: number): void {
    const mask = this.#columns(placement, length);
    for (let y = yOf(placement), end = this.#endRow(placement, length); y < end; y++) {
      this.#rows[y] = (this.#rows[y] as number) ^ mask;
    }
  }

  clear(): void {
    for (let y = 0; y <= this.#height; y++) this.#rows[y] = 0;
  }

  isClaimed(x: number, y: number): boolean {
    return ((this.#rows[y] as number) & (1 << x)) !== 0;
  }

  /** Every place with room for a ship. One of a single square is listed across only. */
  placements(length: number): number[] {
    const placements: number[] = [];
    for (const direction of length > 1 ? [ACROSS, DOWN] : [ACROSS]) {
      for (let y = 0; y < this.#height; y++) {
        for (let x = 0; x < this.#width; x++) {
          const placement = codeAt(x, y) | direction;
          if (this.hasRoom(placement, length)) placements.push(placement);
        }
      }
    }
    return placements;
  }

  hasRoom(placement: number, length: number): boolean {
    return this.isOnBoard(placement, length) && this.isClear(placement, length);
  }

  /** The columns that a ship claims, as a mask. */
  #columns(placement: number, length: number): number {
    return ((1 << ((placement >= DOWN ? 1 : length) + this.#margin)) - 1) << xOf(placement);
  }

  /** The first row below its claim. */
  #endRow(placement: number, length: number): number {
    return yOf(placement) + (placement >= DOWN ? length : 1) + this.#margin;
  }
}

/** The codes of the cells that a ship covers. */
export function cellsUnder(placement: number, length: number): number[] {
  const cells: number[] = [];
  const stride = placement >= DOWN ? codeAt(0, 1) : 1;
  for (let part = 0; part < length; part++) cells.push((placement % ACROSS) + part * stride);
  return cells;
}

/** The squares that a ship claims if it must keep apart, as a list that ends at the bottom right. */
export function claimsOf(placement: number, length: number): number[] {
  const beside = placement + (placement >= DOWN ? 1 : codeAt(0, 1));
  return [...cellsUnder(placement, length + 1), ...cellsUnder(beside, length + 1)];
}
