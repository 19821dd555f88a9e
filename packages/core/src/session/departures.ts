import type { Departure, Outcome } from "../contract";
import { payoffs } from "../payoffs";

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
  // If the rules' winner has left, the best of the rest wins, unless they tie.
  const winner =
    stayed.find((seat) => seat === outcome.winner) ?? (best.length > 1 ? null : best[0]);
  return { winner: winner ?? null, reason: outcome.reason, scores };
}
