import { InputReader, type Seat } from "@games/core";
import type { PieceKind, Stride } from "../types";
import { readStrides } from "./strides";

/** A piece: whose it is and how it moves. It is immutable; its `ChessBox` says where it stands. */
export abstract class ChessPiece {
  /** Its owner. */
  readonly seat: Seat;
  /** Its move list, as its owner sees the board. The move generator's tables are built from it. */
  readonly moves: readonly Stride[];

  constructor(seat: Seat, moves: readonly Stride[]) {
    this.seat = new InputReader(seat, "The seat").integer(0, 1);
    this.moves = readStrides(new InputReader({ moves }).fields(["moves"]).moves);
  }

  /** Which piece it is. */
  abstract get kind(): PieceKind;

  /** `"Sun"`, `"Moon"` or `"Star"`. */
  get name(): string {
    return this.kind.charAt(0).toUpperCase() + this.kind.slice(1);
  }

  /** Its letter in a FEN: S, M or K, in lower case for Player 2. */
  get letter(): string {
    const letter = this.kind === "star" ? "k" : this.kind.charAt(0);
    return this.seat === 0 ? letter.toUpperCase() : letter;
  }

  /** Such as `"Player1's Moon"`. */
  toString(): string {
    return `Player${this.seat + 1}'s ${this.name}`;
  }
}
