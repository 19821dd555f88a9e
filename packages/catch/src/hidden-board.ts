import { InputReader, type Rng } from "@games/core";
import { Board } from "./board";
import { readSquares } from "./options";
import type { HiddenSquare, Point } from "./types";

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
    const found = squareAt(this.#squares, square.x, square.y);
    if (!found) return null;
    this.#squares = this.#squares.filter((other) => other !== found);
    return found.kind;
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
    if (squareAt(taken, x, y) || squareAt(squares, x, y)) continue;
    squares.push({ x, y, kind: rng.int(2) === 0 ? "plus" : "minus" });
  }
  return squares;
}

function squareAt<Square extends Point>(
  squares: readonly Square[],
  x: number,
  y: number,
): Square | null {
  for (let index = 0; index < squares.length; index++) {
    const square = squares[index] as Square;
    if (square.x === x && square.y === y) return square;
  }
  return null;
}
