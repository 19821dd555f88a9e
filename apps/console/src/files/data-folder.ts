import { mkdirSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { fileFailure } from "../errors";
import { replaceFile } from "./replace-file";

/** The path of a file in the user's data folder, which may not exist yet. */
export function dataPath(name = ""): string {
  return join(process.env.GAMES_HOME || envPaths("games", { suffix: "" }).data, name);
}

/** Replaces a JSON file in the data folder with what `value` gives under the file's lock. */
export function replaceDataFile(name: string, value: () => unknown, mode?: number): void {
  try {
    mkdirSync(dataPath(), { recursive: true });
  } catch (error) {
    throw fileFailure(`Cannot write ${dataPath(name)}`, error);
  }
  replaceFile(dataPath(name), () => `${JSON.stringify(value())}\n`, mode);
}
