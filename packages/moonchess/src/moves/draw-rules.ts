import type { MoonchessOutcome } from "../types";
import { MOVE_LIMIT } from "./constants";
import { isSamePosition, type Position } from "./position";

/** Why a game in which the side to move has a legal move is drawn, if it is. */
export function drawReason(
  position: Position,
  clock: number,
  earlier: readonly Position[],
): MoonchessOutcome["reason"] | null {
  let occurrences = 1;
  // Only every second position has the same side to move.
  for (let index = earlier.length - 2; index >= 0; index -= 2) {
    if (isSamePosition(earlier[index] as Position, position)) occurrences++;
  }
  if (occurrences >= 3) return "repetition";
  if (clock >= MOVE_LIMIT) return "move-limit";
  return (position.suns | position.moons) === 0 ? "bare-stars" : null;
}
