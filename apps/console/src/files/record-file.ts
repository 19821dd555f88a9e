import { gameOfRecord } from "@games/common/records";
import { type GameTypes, isGameError } from "@games/core";
import { Playback } from "@games/table";
import { Failure } from "../errors";
import { entryOf, OUR_GAMES } from "../our-games";
import type { Playable } from "../table/game-entry";
import { readJsonFile } from "./json-files";

const ADVICE = "For a game of your own, add --game MODULE.";

/** A saved game that has been checked from its first step to its last, and stands at its end. */
interface SavedGame {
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
    const playable =
      given ?? (entryOf(gameOfRecord(json, Object.keys(OUR_GAMES), ADVICE)) as Playable);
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
