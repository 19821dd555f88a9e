import { type Outcome, payoffs, replay } from "@games/core";
import type { ContestTable, Venue } from "./contest-table";
import type { Scoring } from "./job";

/** What each seat gets from a game. Only the game can say what a forfeit is worth. */
export function score(venue: Venue, table: ContestTable, outcome: Outcome): Scoring {
  const { forfeits, effort } = table;
  const scores = payoffs(outcome, effort.length);
  if (forfeits.length === 0) return { scores, range: rangeOf(outcome.scores ?? []) };

  const record = table.record();
  const hasForfeited = (seat: number): boolean => forfeits.some((gone) => gone.seat === seat);
  const worst = venue.game.worstScore?.(record.options);
  if (worst !== undefined) {
    const given = scores.map((own, seat) => (hasForfeited(seat) ? worst : own));
    return { scores: given, range: rangeOf(given) };
  }
  if (record.end) return { scores: scores.map(() => null), range: null };
  // Once a seat has left, a session gives scores even where the rules give none.
  const { left: _, ...played } = record;
  return {
    scores: scores.map((own, seat) => (hasForfeited(seat) ? null : own)),
    range: rangeOf(replay(venue.game.rules, played).outcome?.scores ?? []),
  };
}

function rangeOf(scores: readonly number[]): [number, number] | null {
  return scores.length > 0 ? [Math.min(...scores), Math.max(...scores)] : null;
}
