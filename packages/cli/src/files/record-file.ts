import { gameOfRecord } from "@games/common/records";
import { type GameTypes, isGameError } from "@games/core";
import { Playback } from "@games/table";
import type { Catalog } from "../catalog";
import type { GameEntry } from "../entry";
import { Failure, UsageError } from "../errors";
import { readJsonFile } from "./json-files";

const ADVICE = "For a game of your own, add --game MODULE.";

/** A saved game that has been checked from its first step to its last, and stands at its end. */
interface SavedGame {
  readonly entry: GameEntry;
  readonly playback: Playback<GameTypes>;
}

/**
 * Reads a record of the given game, or else of any in the catalog.
 *
 * @throws A `Failure` that names the file.
 */
export function openRecord(path: string, { entries }: Catalog, given?: GameEntry): SavedGame {
  if (!given && entries.size === 0) throw new UsageError(ADVICE);
  return readJsonFile(path, (json) => {
    const entry =
      given ?? (entries.get(gameOfRecord(json, [...entries.keys()], ADVICE)) as GameEntry);
    try {
      const playback = new Playback(entry.game, json);
      playback.seek(playback.length);
      return { entry, playback };
    } catch (error) {
      if (isGameError(error) || !entry.module) throw error;
      throw new Failure(`${entry.module} failed on ${path}: ${String(error)}`);
    }
  });
}
