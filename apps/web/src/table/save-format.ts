import { type GameTypes, InputReader } from "@games/core";
import { readPlayers } from "../setup/players-field";
import { type Hosted, LocalGame } from "./local-game";

/** What is stored of a local game. */
export function makeSave<T extends GameTypes>(game: LocalGame<T>): object {
  return { sitters: game.players, record: game.record() };
}

/** The game that `makeSave` stored. Anything else throws a `GameError`. */
export function parseSave<T extends GameTypes>(game: Hosted<T>, data: unknown): LocalGame<T> {
  const { sitters, record } = new InputReader(data, "It").fields(["sitters", "record"]);
  // Without a record, a table would start a new game.
  return new LocalGame(game, readPlayers(game, sitters), { record: record.value ?? null });
}
