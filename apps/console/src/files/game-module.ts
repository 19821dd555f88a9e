import { resolve } from "node:path";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";
import type { GameDefinition, GameTypes } from "@games/core";
import { toGame } from "@games/core/internal";
import { type FixedModule, fixModule, gameIn, importModule } from "@games/system";
import { Failure } from "../errors";

/** Reads a user's module now, for every thread that starts later and loads it. */
export function fixGameModule(path: string): FixedModule {
  try {
    const fixed = fixModule(path);
    setEnvironmentData(resolve(path), fixed);
    return fixed;
  } catch (error) {
    throw new Failure((error as Error).message);
  }
}

/**
 * Loads a user's game: a TypeScript or JavaScript module whose default export is a `Ruleset` or a
 * `GameDefinition`. A worker gets it as the main thread read it, whatever the files hold now.
 *
 * @throws A {@link Failure} that names the file and the cause.
 */
export async function loadGameModule(path: string): Promise<GameDefinition<GameTypes>> {
  const fixed = isMainThread ? fixGameModule(path) : getEnvironmentData(resolve(path));
  const exports = await importModule(fixed as FixedModule).catch((error: Error) => {
    throw new Failure(error.message);
  });
  try {
    return toGame(gameIn(exports));
  } catch (error) {
    const cause = (error as Error).message;
    throw new Failure(`${path} must export a Ruleset or a GameDefinition as its default. ${cause}`);
  }
}
