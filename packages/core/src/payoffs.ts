import type { Outcome } from "./contract";

/**
 * What each seat gets from an outcome: its scores, or without them 1 for the winner and -1 for the
 * others, and 0 for all in a draw.
 *
 * @example
 * ```ts
 * import { payoffs } from "@games/core";
 *
 * console.log(payoffs({ winner: 1, reason: "sunk" }, 2)); // => [ -1, 1 ]
 * ```
 */
export function payoffs({ winner, scores }: Outcome, seats: number): number[] {
  if (scores) return [...scores];
  const gains: number[] = [];
  for (let seat = 0; seat < seats; seat++) {
    gains.push(winner === null ? 0 : seat === winner ? 1 : -1);
  }
  return gains;
}
