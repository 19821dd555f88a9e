import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { replaceFile, withFileErrors } from "@games/system";
import envPaths from "env-paths";

/** The path of a file in the user's data folder, which may not exist yet. */
export function dataPath(name = ""): string {
  return join(process.env.GAMES_HOME || envPaths("games", { suffix: "" }).data, name);
}

/** Likewise, for a file that is about to be written. */
export function makeDataPath(name: string): string {
  withFileErrors(`write ${dataPath(name)}`, () => mkdirSync(dataPath(), { recursive: true }));
  return dataPath(name);
}

/** Replaces a JSON file in the data folder with what `value` gives under the file's lock. */
export function replaceDataFile(name: string, value: () => unknown, mode?: number): void {
  replaceFile(makeDataPath(name), () => `${JSON.stringify(value())}\n`, mode);
}
