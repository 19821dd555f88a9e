import { gameOfRecord } from "@games/common/records";
import { type GameRecord, type GameTypes, isGameError, type Outcome, replay } from "@games/core";
import { whereThrown } from "@games/system";
import type { Catalog } from "../catalog";
import type { GameEntry } from "../entry";
import { Failure, UsageError } from "../errors";
import { loadEntry } from "./game-module";
import { readJsonFile } from "./json-files";

const ADVICE = "For a game of your own, add --game MODULE.";

/** A saved game that has been checked from its first step to its last. */
interface SavedGame {
  readonly entry: GameEntry;
  readonly record: GameRecord<GameTypes>;
  readonly outcome: Outcome | null;
}

/** Reads a record of the module's game, or else of any in the catalog. */
export async function openSaved(
  path: string,
  catalog: Catalog,
  module?: string,
): Promise<SavedGame> {
  return openRecord(path, catalog, module ? await loadEntry(module, catalog) : undefined);
}

/** Likewise, for a game that is loaded already. A `Failure` names the file. */
export function openRecord(path: string, { entries }: Catalog, given?: GameEntry): SavedGame {
  if (!given && entries.size === 0) throw new UsageError(ADVICE);
  return readJsonFile(path, (json) => {
    const entry =
      given ?? (entries.get(gameOfRecord(json, [...entries.keys()], ADVICE)) as GameEntry);
    try {
      const session = replay(entry.game.rules, json);
      return { entry, record: session.record(), outcome: session.outcome };
    } catch (error) {
      if (isGameError(error) || !entry.module) throw error;
      throw new Failure(`${entry.module} failed on ${path}: ${String(error)}${whereThrown(error)}`);
    }
  });
}
