import type { Outcome, Seat } from "./contract";

/** All who won, whether or not the outcome lists them. */
export function winnersOf({ winner, winners }: Outcome): readonly Seat[] {
  return winners ?? (winner === null ? [] : [winner]);
}

/** The outcome with `winner` worked out from `winners`, if it lists them. */
export function withWinner(outcome: Partial<Outcome>): Outcome {
  if (!outcome.winners) return outcome as Outcome;
  const winners = [...new Set(outcome.winners)].sort((a, b) => a - b);
  const winner = winners.length === 1 ? winners[0] : null;
  // Adding keys to a spread is several times slower.
  return Object.assign({}, outcome, { winner, winners }) as Outcome;
}

/**
 * What each seat gets from an outcome: its scores, or without them 1 for each winner and -1 for the
 * others, and 0 for all if nobody won.
 *
 * @example
 * ```ts
 * import { payoffs } from "@games/core";
 *
 * console.log(payoffs({ winner: 1, reason: "sunk" }, 2)); // => [ -1, 1 ]
 * ```
 */
export function payoffs(outcome: Outcome, seats: number): number[] {
  if (outcome.scores) return [...outcome.scores];
  const winners = winnersOf(outcome);
  const gains: number[] = [];
  for (let seat = 0; seat < seats; seat++) {
    gains.push(winners.length === 0 ? 0 : winners.includes(seat) ? 1 : -1);
  }
  return gains;
}
