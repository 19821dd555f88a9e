import { InputReader, type Seat } from "@games/core";
import type { ChessBoard } from "./chess-board";
import type { ChessBox } from "./chess-box";
import type { ChessPiece } from "./pieces/chess-piece";

/** One side of a board, with its set of pieces. It keeps up with its board. */
export class Player {
  /** 0 is Player 1, who has the upper-case pieces and starts at the bottom. */
  readonly seat: Seat;
  /** `"Player1"` or `"Player2"`, as the log writes it. */
  readonly name: string;
  readonly #board: ChessBoard;

  /** A board makes its own players: see {@link ChessBoard.players}. */
  constructor(board: ChessBoard, seat: Seat) {
    this.#board = board;
    this.seat = new InputReader(seat, "The seat").integer(0, 1);
    this.name = `Player${seat + 1}`;
    Object.freeze(this);
  }

  /** The boxes that hold this player's pieces, in reading order. */
  get boxes(): readonly ChessBox[] {
    return this.#board.boxes.filter((box) => this.owns(box));
  }

  /** This player's pieces, in the order of {@link Player.boxes}. */
  get pieces(): readonly ChessPiece[] {
    return this.boxes.map((box) => box.piece as ChessPiece);
  }

  /** The box that holds this player's Star. */
  get starBox(): ChessBox {
    return this.boxes.find((box) => box.piece?.kind === "star") as ChessBox;
  }

  /** Whether this player's Star is attacked. */
  get inCheck(): boolean {
    return this.#board.turn === this.seat && this.#board.inCheck;
  }

  /** Whether the box holds one of this player's pieces. */
  owns(box: ChessBox): boolean {
    return box.piece?.seat === this.seat;
  }
}
