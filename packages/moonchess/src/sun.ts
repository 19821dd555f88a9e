import type { Seat } from "@games/core";
import { ChessPiece } from "./chess-piece";
import { straight } from "./strides";
import type { Stride } from "./types";

/** Slides straight, unless it is given another move list. */
export class Sun extends ChessPiece {
  constructor(seat: Seat, moves: readonly Stride[] = straight(4)) {
    super(seat, moves);
  }

  /** Which piece it is. */
  override get kind(): "sun" {
    return "sun";
  }
}
