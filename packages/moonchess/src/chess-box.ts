import { InputReader, type Seat } from "@games/core";
import { type Coordinate, type Place, toCoordinate } from "./coordinate";
import type { ChessPiece } from "./pieces/pieces";
import type { Move, Square } from "./types";

/** What a box asks of its board. With this, the board imports the box, and not the other way round. */
interface BoardOfBox {
  readonly turn: Seat;
  box(place: Place): ChessBox | null;
  pieceAt(place: Place): ChessPiece | null;
  legalActions(seat: Seat): readonly Move[];
}

/** One of a board's 25 boxes. It is empty or holds a piece, and keeps up with its board. */
export class ChessBox {
  /** Where it is. */
  readonly coordinate: Coordinate;
  /** Its name, such as `"b1"`. */
  readonly square: Square;
  readonly #board: BoardOfBox;

  /** A board makes its own boxes: see {@link ChessBoard.boxes}. */
  constructor(board: BoardOfBox, place: Place) {
    this.#board = board;
    this.coordinate = toCoordinate(place);
    this.square =
      this.coordinate.square ??
      new InputReader(place, "A box", "bad-action").refuse("must be on the board");
    Object.freeze(this);
  }

  /** What stands here, or `null`. */
  get piece(): ChessPiece | null {
    return this.#board.pieceAt(this.square);
  }

  /** Where the piece here may move now. Empty unless its owner is to move. */
  get targets(): readonly ChessBox[] {
    const board = this.#board;
    return board
      .legalActions(board.turn)
      .filter((move) => move.startsWith(this.square))
      .map((move) => board.box(move.slice(2) as Square) as ChessBox);
  }

  /** Such as `"a2 (Player1's Moon)"` or `"b3 (empty)"`. */
  toString(): string {
    return `${this.square} (${this.piece ?? "empty"})`;
  }
}
