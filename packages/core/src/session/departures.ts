import type { Departure, Outcome } from "../contract";
import { payoffs, winnersOf, withWinner } from "../outcome";

/** The outcome once those who left are put last, the first to leave lowest. */
export function rankLeaversLast(
  outcome: Outcome,
  left: readonly Departure[],
  seats: number,
): Outcome {
  const scores = payoffs(outcome, seats);
  const stayed = [...scores.keys()].filter((seat) => left.every((gone) => gone.seat !== seat));
  const theirScores = stayed.map((seat) => scores[seat] as number);
  const best = stayed.filter((seat) => scores[seat] === Math.max(...theirScores));
  left.forEach(({ seat, score }, order) => {
    // The last to leave is one point below all who stayed, the one before two, and so on.
    scores[seat] = score ?? Math.min(...theirScores) - left.length + order;
  });
  const won = winnersOf(outcome);
  const kept = won.filter((seat) => stayed.includes(seat));
  // If all who led have left, the best of the rest win. A game that nobody won stays so.
  const isPassedOn =
    kept.length === 0 && (won.length > 0 || (!outcome.winners && best.length === 1));
  const winners = isPassedOn ? best : kept;
  const reason = isPassedOn ? "leader-left" : outcome.reason;
  const { winner } = withWinner({ winners });
  return { winner, reason, scores, ...(outcome.winners && { winners }) };
}
