import { InputReader, type Seat } from "@games/core";
import { type Cell, parseCell } from "../notation/cells";
import type { BattleshipView } from "../types";
import { SquareStatus } from "./square";

/**
 * The ocean of seat `owner` as the view shows it, as `[y][x]`: the shots that it took, and its ships
 * where the viewer may see them. A square of which nothing is known is empty.
 *
 * @example
 * ```ts
 * import { battleshipRules, knownOcean } from "@games/battleship";
 * import { Session } from "@games/core";
 *
 * const session = new Session(battleshipRules, { options: { width: 4, height: 2, fleet: [3] } });
 * for (const action of ["A1 across", "A1 across", "B1"] as const) session.step(action);
 * const [top = []] = knownOcean(session.view(1), 1);
 * console.log(top.map((status) => status.getCharacter()).join("")); // => ■✕■·
 * ```
 */
export function knownOcean(view: BattleshipView, owner: Seat): SquareStatus[][] {
  const seat = new InputReader(owner, "The owner", "bad-action").integer(0, 1);
  const { width, height } = view.options;
  const ocean = Array.from({ length: height }, () =>
    new Array<SquareStatus>(width).fill(SquareStatus.Empty),
  );
  const mark = (cell: Cell, status: SquareStatus): void => {
    const { x, y } = parseCell(cell);
    (ocean[y] as SquareStatus[])[x] = status;
  };
  for (const ship of view.fleets[seat] ?? []) {
    for (const cell of ship.cells) mark(cell, SquareStatus.Ship);
  }
  for (const { cell, result } of view.shots[1 - seat] ?? []) {
    mark(cell, result === "miss" ? SquareStatus.Missed : SquareStatus.Hit);
  }
  return ocean;
}
