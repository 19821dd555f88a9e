import type { Seat } from "@games/core";
import type { Stride } from "../types";
import { ChessPiece } from "./chess-piece";
import { straight } from "./strides";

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
