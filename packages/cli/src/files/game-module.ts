import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import type { GameDefinition, GameTypes } from "@games/core";
import { toGame } from "@games/core/internal";
import { type FixedModule, fixModule, gameIn, importModule } from "@games/system";
import { type Catalog, openCatalog } from "../catalog";
import type { GameEntry } from "../entry";
import { Failure, pickValue } from "../errors";

/** A game as a thread is told of it: by its id in a catalog, or by the absolute path of its module. */
export interface GameSource {
  readonly catalog: string;
  readonly game: string;
}

/**
 * Reads a user's module now, for every thread that starts later and loads it.
 *
 * @param home - A file beside which our packages are installed.
 */
export function fixGameModule(path: string, home: string): FixedModule {
  const fixed = fixModule(path, home);
  setEnvironmentData(resolve(path), fixed);
  return fixed;
}

/**
 * Loads a user's game: a TypeScript or JavaScript module whose default export is a `Ruleset` or a
 * `GameDefinition`.
 *
 * @throws A failure that names the file and the cause.
 */
export async function loadEntry(path: string, { url }: Catalog): Promise<GameEntry> {
  return { game: await importGame(fixGameModule(path, url)), module: path };
}

/** The game that an argument stands for: one of the catalog's by its name, or else a module. */
export async function findEntry(given: string, catalog: Catalog): Promise<GameEntry> {
  const isName = catalog.entries.has(given) || (/^\w+$/.test(given) && !existsSync(given));
  return isName ? pickValue("game", given, catalog.entries) : loadEntry(given, catalog);
}

/** A thread gets a module as the main thread read it, whatever the files hold now. */
export async function entryInThread({ catalog, game }: GameSource): Promise<GameEntry> {
  const fixed = getEnvironmentData(game) as FixedModule | undefined;
  if (fixed) return { game: await importGame(fixed) };
  return (await openCatalog(catalog)).entries.get(game) as GameEntry;
}

async function importGame(fixed: FixedModule): Promise<GameDefinition<GameTypes>> {
  const exports = await importModule(fixed);
  try {
    return toGame(gameIn(exports));
  } catch (error) {
    const cause = (error as Error).message;
    throw new Failure(
      `${fixed.name} must export a Ruleset or a GameDefinition as its default. ${cause}`,
    );
  }
}
