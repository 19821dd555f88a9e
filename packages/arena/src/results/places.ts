import type { Seat } from "@games/core";
import type { ContestGame } from "../types";

export type Result = "wins" | "draws" | "losses";

/** Each seat's place in a game, from 1. Seats that tie share a place, and all who forfeit come last. */
export function placesOf({ names, outcome, forfeits }: ContestGame): number[] {
  // Compared in order: having stayed, the score, and being the winner.
  const standing = (seat: Seat): number[] =>
    forfeits.some((forfeit) => forfeit.seat === seat)
      ? [0, 0, 0]
      : [1, outcome.scores?.[seat] ?? 0, Number(outcome.winner === seat)];
  const standings = names.map((_, seat) => standing(seat));
  return standings.map((own) => 1 + standings.filter((other) => isAbove(other, own)).length);
}

/** A first place is a win, unless all who stayed to the end share it. */
export function resultOf(game: ContestGame, places: readonly number[], seat: Seat): Result {
  if (places[seat] !== 1 || game.forfeits.some((forfeit) => forfeit.seat === seat)) return "losses";
  const firsts = places.filter((place) => place === 1).length;
  const isLevel = firsts === places.length - game.forfeits.length;
  return isLevel && game.outcome.winner !== seat ? "draws" : "wins";
}

function isAbove(a: readonly number[], b: readonly number[]): boolean {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index >= 0 && (a[index] as number) > (b[index] as number);
}
