import { InputReader } from "@games/core";
import { readSize } from "./options";
import type { HiddenSquare, Point } from "./types";

/** A square board with a wall around it and nothing on it. */
export class Board {
  /** The width and height. */
  readonly size: number;

  /** @param size - From 6 to 100. By default 30. */
  constructor(size?: number) {
    this.size = readSize(new InputReader(size, "The size"));
  }

  /** The squares that are still hidden: on a plain board, none. */
  get hidden(): HiddenSquare[] {
    return [];
  }

  /** Whether the square is inside the wall. */
  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.size && y < this.size;
  }

  /** Removes and returns what is hidden on the square: on a plain board, nothing. */
  uncover(_square: Point): HiddenSquare["kind"] | null {
    return null;
  }

  /** An independent copy. */
  clone(): Board {
    return new Board(this.size);
  }

  /** Such as "board of 30 by 30". */
  toString(): string {
    return `board of ${this.size} by ${this.size}`;
  }
}
