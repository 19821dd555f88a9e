import { InputReader, type Rng } from "@games/core";
import { isSame } from "./engine/points";
import { readSize, readSquares } from "./options";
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

/** A board that hides plus and minus squares. Each is gone once it is found. */
export class HiddenBoard extends Board {
  /** Replaced, never changed, so that copies can share it. */
  #squares: readonly HiddenSquare[];

  /**
   * @param size - From 6 to 100.
   * @param squares - At most 10 distinct squares.
   */
  constructor(size: number, squares: readonly HiddenSquare[]);
  /** @internal */
  constructor(size: number, squares: readonly HiddenSquare[], checked: boolean);
  constructor(size: number, squares: readonly HiddenSquare[], checked?: boolean) {
    super(size);
    this.#squares =
      checked === true ? squares : readSquares(new InputReader(squares, "The squares"), this.size);
  }

  /** The squares that are still hidden. */
  override get hidden(): HiddenSquare[] {
    return this.#squares.map((square) => ({ ...square }));
  }

  /** Removes and returns what is hidden on the square, if anything is. */
  override uncover(square: Point): HiddenSquare["kind"] | null {
    for (const found of this.#squares) {
      if (!isSame(found, square)) continue;
      this.#squares = this.#squares.filter((other) => other !== found);
      return found.kind;
    }
    return null;
  }

  /** An independent copy. */
  override clone(): HiddenBoard {
    return new HiddenBoard(this.size, this.#squares, true);
  }

  /** Such as "board of 30 by 30 with 4 hidden". It does not tell where. */
  override toString(): string {
    return `${super.toString()} with ${this.#squares.length} hidden`;
  }
}

/** The kind of board that the squares call for. They are already checked, and become the board's. */
export function createBoard(size: number, squares: readonly HiddenSquare[]): Board {
  return squares.length > 0 ? new HiddenBoard(size, squares, true) : new Board(size);
}

/** Distinct random squares clear of `taken`, which must leave room. Records depend on its draws. */
export function scatter(
  count: number,
  size: number,
  taken: readonly Point[],
  rng: Rng,
): HiddenSquare[] {
  const squares: HiddenSquare[] = [];
  while (squares.length < count) {
    // `| 0` keeps V8 from storing the coordinates, and then every point's, as floats.
    const x = rng.int(size) | 0;
    const y = rng.int(size) | 0;
    const isThere = (other: Point): boolean => other.x === x && other.y === y;
    if (taken.some(isThere) || squares.some(isThere)) continue;
    squares.push({ x, y, kind: rng.int(2) === 0 ? "plus" : "minus" });
  }
  return squares;
}
