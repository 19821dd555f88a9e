import { type Cell, codeOf, xOf, yOf } from "../notation/cells";
import type { BattleshipView } from "../types";
import { ComputerPlayerNormal } from "./computer-player-normal";

/** Plays as Normal does, but hunts on one colour of the checkerboard until that is used up. */
export class ComputerPlayerHard extends ComputerPlayerNormal {
  /** The candidates of the same colour as its first shot. */
  protected override huntingGround(
    candidates: readonly Cell[],
    view: BattleshipView,
  ): readonly Cell[] {
    const first = view.shots[view.seat ?? 0]?.[0]?.cell ?? view.pending[0];
    return first ? candidates.filter((cell) => colourOf(cell) === colourOf(first)) : candidates;
  }
}

function colourOf(cell: Cell): number {
  const square = codeOf(cell);
  return (xOf(square) + yOf(square)) % 2;
}
