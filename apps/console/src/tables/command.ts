import type { Command } from "commander";
import { wholeNumber } from "../arguments";
import type { TablesFlags } from "./solve";

/** Gives the `tables` command its flags and action. */
export function addTablesFlags(command: Command): void {
  command
    .option("--pieces <n>", "only positions with at most so many pieces", wholeNumber)
    .option("--variant <name>", "moonchess, crescent or nova", "moonchess")
    .option("--workers <n>", "threads (default: one for each core)", wholeNumber)
    .option("--dry-run", "only say how much disk and memory it would take")
    .action(async (flags: TablesFlags) => (await import("./solve")).solveIntoFolder(flags));
}
