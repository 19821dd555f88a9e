import {
  createRng,
  type GameRecord,
  type GameTypes,
  type Outcome,
  payoffs,
  pick,
  replay,
} from "@games/core";
import type { Scoring } from "./job";
import type { Referee, Venue } from "./referee";

const PLAYOUTS = 32;
const LONGEST_PLAYOUT = 10_000;

/** What each seat gets from a game. A forfeit must never get more than playing on could have. */
export function score(venue: Venue, referee: Referee, outcome: Outcome): Scoring {
  const { forfeits, effort } = referee;
  const scores = payoffs(outcome, effort.length);
  if (forfeits.length === 0) return { scores, range: rangeOf(outcome.scores ?? []) };

  const record = referee.record();
  const hasForfeited = (seat: number): boolean => forfeits.some((gone) => gone.seat === seat);
  const worst = venue.game.worstScore?.(record.options);
  if (worst !== undefined) {
    const given = scores.map((own, seat) => (hasForfeited(seat) ? worst : own));
    return { scores: given, range: rangeOf(given) };
  }
  const wasPlayedOut = record.end?.reason !== "forfeit";
  return {
    scores: scores.map((own, seat) =>
      hasForfeited(seat) ? "lowest" : wasPlayedOut ? own : "highest",
    ),
    range: rangeOf(scoresAhead(venue, record)),
  };
}

/**
 * Scores that the game could have ended with, from random play after the first forfeit. A bot that
 * forfeits whenever a great loss is near would otherwise keep that loss from ever being seen.
 */
function scoresAhead({ game, heartbeat }: Venue, record: GameRecord<GameTypes>): number[] {
  const { left, end: _, ...played } = record;
  const rng = createRng(record.seed);
  const scores: number[] = [];
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    const session = replay(game.rules, played, left?.[0]?.step);
    for (let step = 0; step < LONGEST_PLAYOUT && !session.outcome; step++) {
      heartbeat.beat("game");
      session.step(...session.active.map((seat) => pick(session.legalActions(seat), rng)));
    }
    scores.push(...(session.outcome?.scores ?? []));
    // Most games have no scores.
    if (scores.length === 0) break;
  }
  return scores;
}

function rangeOf(scores: readonly number[]): [number, number] | null {
  return scores.length > 0 ? [Math.min(...scores), Math.max(...scores)] : null;
}
