import { type Outcome, payoffs, replay } from "@games/core";
import { hasForfeited } from "../results/places";
import type { ContestTable, Venue } from "./contest-table";
import type { Scoring } from "./job";

/** What each seat gets from a game. Only the game can say what a forfeit is worth. */
export function score(venue: Venue, table: ContestTable, outcome: Outcome): Scoring {
  const { forfeits, effort, sides } = table;
  const scores = payoffs(outcome, effort.length);
  // With no rival to be rated against, partners are ranked by how often they win.
  const given = outcome.scores ?? (venue.game.isCooperative ? scores : []);
  if (forfeits.length === 0) return { scores, range: rangeOf(given) };

  const record = table.record();
  const isOut = (seat: number): boolean => hasForfeited({ forfeits, sides }, seat);
  const worst = venue.game.worstScore?.(record.options);
  if (worst !== undefined) {
    const marked = scores.map((own, seat) => (isOut(seat) ? worst : own));
    return { scores: marked, range: rangeOf(marked) };
  }
  if (record.end) return { scores: scores.map(() => null), range: null };
  // Once a seat has left, a session gives scores even where the rules give none.
  const { left: _, ...played } = record;
  return {
    scores: scores.map((own, seat) => (isOut(seat) ? null : own)),
    range: rangeOf(replay(venue.game.rules, played).outcome?.scores ?? []),
  };
}

function rangeOf(scores: readonly number[]): [number, number] | null {
  return scores.length > 0 ? [Math.min(...scores), Math.max(...scores)] : null;
}
