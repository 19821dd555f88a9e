import { InputReader, type Seat } from "@games/core";
import type { ChessBox } from "./chess-box";
import type { ChessPiece } from "./pieces/pieces";

/** What a player asks of its board. */
interface BoardOfPlayer {
  readonly active: readonly Seat[];
  readonly turn: Seat;
  readonly inCheck: boolean;
  readonly fen: string;
  readonly boxes: readonly ChessBox[];
}

/** One side of a board, with its set of pieces and its status. It keeps up with its board. */
export class Player {
  /** 0 is Player 1, who has the upper-case pieces and starts at the bottom. */
  readonly seat: Seat;
  /** `"Player1"` or `"Player2"`, as the log writes it. */
  readonly name: string;
  readonly #board: BoardOfPlayer;
  /** A choice lasts only as long as the position in which it was made. */
  #choice: { readonly box: ChessBox; readonly fen: string } | null = null;

  /** A board makes its own players: see {@link ChessBoard.players}. */
  constructor(board: BoardOfPlayer, seat: Seat) {
    this.#board = board;
    this.seat = new InputReader(seat, "The seat").integer(0, 1);
    this.name = `Player${seat + 1}`;
    Object.freeze(this);
  }

  /** The player to move is `"ready"`, or `"moving"` while a piece is selected. Any other is `"waiting"`. */
  get status(): "ready" | "moving" | "waiting" {
    if (!this.#board.active.includes(this.seat)) return "waiting";
    return this.selected ? "moving" : "ready";
  }

  /** The box of the piece that this player is moving, or `null`. */
  get selected(): ChessBox | null {
    return this.#choice && this.#choice.fen === this.#board.fen ? this.#choice.box : null;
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

  /** On this player's turn, selects the own piece in a box. Any other box, or `null`, selects nothing. */
  select(box: ChessBox | null): void {
    const isAllowed = box && this.boxes.includes(box) && this.status !== "waiting";
    this.#choice = isAllowed ? { box, fen: this.#board.fen } : null;
  }

  /** Such as `"Player1 (ready)"`. */
  toString(): string {
    return `${this.name} (${this.status})`;
  }
}
