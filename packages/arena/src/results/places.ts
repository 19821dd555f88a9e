import { type GameDefinition, type GameTypes, type Seat, winnersOf } from "@games/core";
import type { PlayedGame } from "../workers/job";

export type Result = "wins" | "draws" | "losses";

type Game = Pick<PlayedGame, "names" | "outcome" | "forfeits" | "sides">;

/** Each seat's side, numbered from 0: its team, everyone in a co-operative game, or else itself. */
export function sidesOf(game: GameDefinition<GameTypes>, options: GameTypes["options"]): number[] {
  const teams = game.teams?.(options);
  const names = Array.from({ length: game.rules.seats(options) }, (_, seat) =>
    game.isCooperative ? "" : (teams?.[seat] ?? seat),
  );
  const sides = [...new Set(names)];
  return names.map((name) => sides.indexOf(name));
}

/** The seat and its partners. */
export function sideOf({ sides }: Pick<Game, "sides">, seat: Seat): Seat[] {
  return sides ? [...sides.keys()].filter((other) => sides[other] === sides[seat]) : [seat];
}

/** One bot holds a side, so a forfeit in any of its seats counts for all. */
export function hasForfeited(game: Pick<Game, "sides" | "forfeits">, seat: Seat): boolean {
  return game.forfeits.some((forfeit) => sideOf(game, seat).includes(forfeit.seat));
}

/** The first seat of each side. */
export function leadersOf(game: Game): Seat[] {
  return [...game.names.keys()].filter((seat) => sideOf(game, seat)[0] === seat);
}

/** The place of each seat's side, from 1. Sides that tie share a place, and all who forfeit come last. */
export function placesOf(game: Game): number[] {
  const { winners, winner, scores } = game.outcome;
  // Compared in order: having stayed, being a listed winner, the score, and being the winner.
  const standings = game.names.map((_, seat) => {
    if (hasForfeited(game, seat)) return [0, 0, 0, 0];
    const side = sideOf(game, seat);
    const score = side.reduce((sum, partner) => sum + (scores?.[partner] ?? 0), 0) / side.length;
    const isListed = side.some((partner) => winners?.includes(partner));
    return [1, Number(isListed), score, Number(side.includes(winner ?? -1))];
  });
  const rivals = leadersOf(game).map((seat) => standings[seat] as number[]);
  return standings.map((own) => 1 + rivals.filter((other) => isAbove(other, own)).length);
}

/** To be a listed winner is a win, and so is a first place, unless all who stayed to the end share it. */
export function resultOf(game: Game, places: readonly number[], seat: Seat): Result {
  if (hasForfeited(game, seat)) return "losses";
  const { outcome, sides } = game;
  const isNamed = sideOf(game, seat).some((partner) => winnersOf(outcome).includes(partner));
  if (sides?.every((side) => side === 0)) return isNamed ? "wins" : "losses";
  if (places[seat] !== 1 && !(isNamed && outcome.winners)) return "losses";
  const stayed = leadersOf(game).filter((other) => !hasForfeited(game, other));
  const isLevel = stayed.every((other) => places[other] === 1);
  return isLevel && !(isNamed && stayed.length === 1) ? "draws" : "wins";
}

/** The winners by the rules. There are none in a tie of all, which is a draw. */
export function winningSeats(game: Game): Seat[] {
  const { outcome } = game;
  const places = placesOf(game);
  return winnersOf(outcome).filter(
    (seat) => !outcome.winners || resultOf(game, places, seat) === "wins",
  );
}

function isAbove(a: readonly number[], b: readonly number[]): boolean {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index >= 0 && (a[index] as number) > (b[index] as number);
}
