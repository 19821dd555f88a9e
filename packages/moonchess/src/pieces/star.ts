import type { Seat } from "@games/core";
import type { Stride } from "../types";
import { ChessPiece } from "./chess-piece";
import { diagonal, straight } from "./strides";

/** The king. It takes one step any way, unless it is given another move list. */
export class Star extends ChessPiece {
  constructor(seat: Seat, moves: readonly Stride[] = [...straight(1), ...diagonal(1)]) {
    super(seat, moves);
  }

  /** Which piece it is. */
  override get kind(): "star" {
    return "star";
  }
}
