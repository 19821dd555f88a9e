import { type GameDefinition, type GameTypes, type Seat, winnersOf } from "@games/core";
import type { Forfeit } from "../types";
import type { PlayedGame } from "../workers/job";

export type Result = "wins" | "draws" | "losses";

type Game = Pick<PlayedGame, "names" | "outcome" | "forfeits" | "sides">;

/** Seats that play together, all held by one bot, and how they did in a game. */
export interface Side {
  readonly name: string;
  readonly seats: readonly Seat[];
  /** The first in any of its seats, which counts for all. */
  readonly forfeit: Forfeit | undefined;
  /** From 1. Sides that tie share a place, and all who forfeit come last. */
  readonly place: number;
  readonly result: Result;
}

/** Each seat's side, numbered from 0: its team, everyone in a co-operative game, or else itself. */
export function sidesOf(game: GameDefinition<GameTypes>, options: GameTypes["options"]): number[] {
  const teams = game.teams?.(options);
  const names = Array.from({ length: game.rules.seats(options) }, (_, seat) =>
    game.isCooperative ? "" : (teams?.[seat] ?? seat),
  );
  const sides = [...new Set(names)];
  return names.map((name) => sides.indexOf(name));
}

/** Each seat's side. Partners get the same object. */
export function rankSides({ names, outcome, forfeits, sides }: Game): Side[] {
  const numbers = sides ?? [...names.keys()];
  const winners = winnersOf(outcome);
  const entries = [...new Set(numbers)].map((number) => {
    const seats = [...numbers.keys()].filter((seat) => numbers[seat] === number);
    const forfeit = forfeits.find(({ seat }) => seats.includes(seat));
    const score =
      seats.reduce((sum, seat) => sum + (outcome.scores?.[seat] ?? 0), 0) / seats.length;
    const isNamed = seats.some((seat) => winners.includes(seat));
    const isListed = isNamed && Boolean(outcome.winners);
    // Compared in order: having stayed, being a listed winner, the score, and being the winner.
    const merit = [1, Number(isListed), score, Number(seats.includes(outcome.winner ?? -1))];
    return { seats, forfeit, isNamed, isListed, merit: forfeit ? [0] : merit };
  });
  const placeOf = (merit: readonly number[]): number =>
    1 + entries.filter((other) => isAbove(other.merit, merit)).length;
  const stayed = entries.filter(({ forfeit }) => !forfeit);
  const isLevel = stayed.every(({ merit }) => placeOf(merit) === 1);
  const isCooperative = sides !== undefined && entries.length === 1;

  const ranked = entries.map(({ seats, forfeit, isNamed, isListed, merit }): Side => {
    const place = placeOf(merit);
    // To be a listed winner is a win, and so is a first place, unless all who stayed share it.
    const isFirst = isCooperative ? isNamed : place === 1 || isListed;
    const isDraw = isLevel && !(isNamed && stayed.length === 1);
    const result = forfeit || !isFirst ? "losses" : isDraw ? "draws" : "wins";
    return { name: names[seats[0] as Seat] as string, seats, forfeit, place, result };
  });
  return numbers.map((number) => ranked[number] as Side);
}

/** The winners by the rules. There are none in a tie of all, which is a draw. */
export function winningSeats(game: Game): Seat[] {
  const { outcome } = game;
  const sides = rankSides(game);
  return winnersOf(outcome).filter((seat) => !outcome.winners || sides[seat]?.result === "wins");
}

function isAbove(a: readonly number[], b: readonly number[]): boolean {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index >= 0 && (a[index] as number) > (b[index] as number);
}
