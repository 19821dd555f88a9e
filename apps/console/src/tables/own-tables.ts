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

/** Hands `use` the tables that `games tables` has made for a variant, if it has. A damaged one is named. */
export function withOwnTables<Result>(
  variant: MoonchessView["variant"],
  use: (tables: Tables | undefined) => Result,
): Result {
  const folder = typeof variant === "string" && tablesFolder(variant);
  if (!folder || !(opened.has(folder) || existsSync(join(folder, "K-K.table"))))
    return use(undefined);
  try {
    if (!opened.has(folder)) opened.set(folder, openTables(folderStore(folder)));
    return use(opened.get(folder));
  } catch (error) {
    throw folderFailure(folder, error);
  }
}

/** An error about tables, with their folder named. */
export function folderFailure(folder: string, error: unknown): unknown {
  if (!isGameError(error)) return fileFailure(`Cannot use ${folder}`, error);
  return error.path === "tables" ? new Failure(`In ${folder}, ${error.message}`) : error;
}
