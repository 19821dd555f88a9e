import { list } from "@games/common/wording";
import { GameError, type GameTypes, InputReader, isGameError } from "@games/core";
import { Playback } from "@games/table";
import { Failure } from "../errors";
import { entryOf, OUR_GAMES } from "../our-games";
import type { Playable } from "../table/game-entry";
import { readJsonFile } from "./json-files";

/** A saved game that has been checked from its first step to its last, and stands at its end. */
export interface SavedGame {
  readonly playable: Playable;
  readonly playback: Playback<GameTypes>;
}

/**
 * Reads a record of the given game, or else of any of ours.
 *
 * @throws A `Failure` that names the file.
 */
export function openRecord(path: string, given?: Playable): SavedGame {
  return readJsonFile(path, (json) => {
    const playable = given ?? gameOf(json);
    try {
      const playback = new Playback(playable.game, json);
      playback.seek(playback.length);
      return { playable, playback };
    } catch (error) {
      if (isGameError(error) || !playable.module) throw error;
      throw new Failure(`${playable.module} failed on ${path}: ${String(error)}`);
    }
  });
}

function gameOf(json: unknown): Playable {
  const { game, format } = Object(json) as { game?: unknown; format?: unknown };
  const entry = entryOf(game);
  if (entry) return entry;
  if (game === undefined || format === undefined) {
    throw new GameError("bad-record", "This is not a saved game.");
  }
  const other = JSON.stringify(
    new InputReader(game, "The record's game", "bad-record").text(1, 100),
  );
  const ours = list(Object.keys(OUR_GAMES), "or");
  const advice = "For a game of your own, add --game MODULE.";
  throw new GameError("bad-record", `The record is of ${other}, not of ${ours}. ${advice}`);
}
