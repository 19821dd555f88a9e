import { existsSync } from "node:fs";
import { join } from "node:path";
import { dataPath, Failure, fileFailure } from "@games/cli/internal/commands";
import { isGameError } from "@games/core";
import {
  type MoonchessView,
  moonchessVariants,
  openTables,
  type Tables,
  type VariantName,
} from "@games/moonchess";
import { FileError } from "@games/system";
import { folderStore } from "./folder-store";

export const VARIANTS = Object.keys(moonchessVariants) as VariantName[];

const opened = new Map<string, Tables>();

/** Where `games tables` keeps a variant's tables. */
export function tablesFolder(variant: string): string {
  return join(process.env.GAMES_TABLES || dataPath("tables"), variant);
}

/** Whether the last table of the default variant is there. */
export function isSolved(): boolean {
  return existsSync(join(tablesFolder("moonchess"), "KSSMM-KSSMM.table"));
}

/** The tables that `games tables` has made for a variant, if it has. */
export function ownTables(variant: MoonchessView["variant"]): Tables | undefined {
  if (typeof variant !== "string") return undefined;
  const folder = tablesFolder(variant);
  if (!opened.has(folder) && existsSync(join(folder, "K-K.table"))) {
    try {
      opened.set(folder, openTables(folderStore(folder)));
    } catch (error) {
      throw folderFailure(folder, error);
    }
  }
  return opened.get(folder);
}

/** Hands `use` a variant's tables, and names their folder if it meets a damaged one. */
export function withOwnTables<Result>(
  variant: MoonchessView["variant"],
  use: (tables: Tables | undefined) => Result,
): Result {
  const tables = ownTables(variant);
  try {
    return use(tables);
  } catch (error) {
    throw tables ? folderFailure(tablesFolder(variant as string), error) : error;
  }
}

/** An error about tables, with their folder named. */
export function folderFailure(folder: string, error: unknown): unknown {
  if (error instanceof FileError) return new Failure(error.message);
  if (!isGameError(error)) return fileFailure(`Cannot use ${folder}`, error);
  return error.path === "tables" ? new Failure(`In ${folder}, ${error.message}`) : error;
}
