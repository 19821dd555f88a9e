import { type GameDefinition, type GameTypes, payoffs, replay } from "@games/core";
import type { Table } from "@games/table";
import { rankSides } from "../results/sides";
import type { PlayedGame } from "./job";

/** What each seat gets from a game. Only the game can say what a forfeit is worth. */
export function score(
  game: GameDefinition<GameTypes>,
  played: Omit<PlayedGame, "scores" | "range">,
  table: Table<GameTypes>,
): Pick<PlayedGame, "scores" | "range"> {
  const { names, outcome, forfeits } = played;
  const scores = payoffs(outcome, names.length);
  // With no rival to be rated against, partners are ranked by how often they win.
  const given = outcome.scores ?? (game.isCooperative ? scores : []);
  if (forfeits.length === 0) return { scores, range: rangeOf(given) };

  // Once a seat has left, a session gives scores even where the rules give none.
  const { left: _, ...record } = table.record();
  const sides = rankSides(played);
  const worst = game.worstScore?.(record.options);
  const marked = scores.map((own, seat) => (sides[seat]?.forfeit ? (worst ?? null) : own));
  if (worst !== undefined) return { scores: marked, range: rangeOf(marked as number[]) };
  if (record.end) return { scores: scores.map(() => null), range: null };
  return { scores: marked, range: rangeOf(replay(game.rules, record).outcome?.scores ?? []) };
}

function rangeOf(scores: readonly number[]): [number, number] | null {
  return scores.length > 0 ? [Math.min(...scores), Math.max(...scores)] : null;
}
