import type { GameState } from "../moves/game-state";
import type { TableSet } from "../tables/table-set";
import { exactMoves, meritOf } from "../tables/tables";
import type { ExactValue } from "../tables/types";
import type { Move } from "../types";
import { bookMoves } from "./book";

/**
 * Those of `moves` that are worth a search, and their value if the tables have it.
 * Of the winning moves only the quickest are kept, so that the winner always gets on. Of losing
 * moves all are kept: the tables count plies to a capture, so their "longest" never takes back.
 */
export function narrow(
  game: GameState,
  moves: readonly Move[],
  tables: TableSet | null,
  usesBook: boolean,
): { moves: readonly Move[]; value: ExactValue | null } {
  const exact = (tables && exactMoves(tables, game))?.filter(({ move }) => moves.includes(move));
  const [best] = exact ?? [];
  if (!exact || !best) {
    const booked = usesBook ? bookMoves(game).filter((move) => moves.includes(move)) : [];
    return { moves: booked.length > 0 ? booked : moves, value: null };
  }
  const equals = exact.filter((each) => best.result === "loss" || meritOf(each) === meritOf(best));
  return { moves: equals.map(({ move }) => move), value: best };
}
