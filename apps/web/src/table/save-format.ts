import { type GameTypes, InputReader } from "@games/core";
import { readPlayers } from "../setup/players-field";
import { type Hosted, LocalGame } from "./local-game";

/** Format 2 adds `marks`. A game that has none stays in format 1. */
export const SAVE_FORMAT = 2;

/** What is stored of a local game. */
export function makeSave<T extends GameTypes>(
  game: LocalGame<T>,
): { format: number; data: object } {
  const { players: sitters, marks } = game;
  const data = { sitters, record: game.record() };
  const hasMarks = marks.takenOver || marks.chosenSeed || marks.hinted.length > 0;
  return hasMarks ? { format: SAVE_FORMAT, data: { ...data, marks } } : { format: 1, data };
}

/** The game that `makeSave` stored. Anything else throws a `GameError`. */
export function parseSave<T extends GameTypes>(game: Hosted<T>, data: unknown): LocalGame<T> {
  const { sitters, record, marks } = new InputReader(data, "It").fields([
    "sitters",
    "record",
    "marks",
  ]);
  const { takenOver, chosenSeed, hinted } = marks.fields(["takenOver", "chosenSeed", "hinted"]);
  const seats = game.seats.length;
  // Without a record, a table would start a new game.
  return new LocalGame(
    game,
    readPlayers(game, sitters),
    { record: record.value ?? null },
    {
      takenOver: takenOver.boolean(false),
      chosenSeed: chosenSeed.boolean(false),
      hinted: hinted.list(0, seats, []).map((seat) => seat.integer(0, seats - 1)),
    },
  );
}
