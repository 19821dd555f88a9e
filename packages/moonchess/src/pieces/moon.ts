import type { Seat } from "@games/core";
import type { Stride } from "../types";
import { ChessPiece } from "./chess-piece";
import { diagonal } from "./strides";

/** Slides diagonally, unless it is given another move list. */
export class Moon extends ChessPiece {
  constructor(seat: Seat, moves: readonly Stride[] = diagonal(4)) {
    super(seat, moves);
  }

  /** Which piece it is. */
  override get kind(): "moon" {
    return "moon";
  }
}
