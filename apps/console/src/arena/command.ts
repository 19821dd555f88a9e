import type { Command } from "commander";
import { fileName, wholeNumber } from "../arguments";
import type { ArenaFlags } from "./arena";

/** Gives the `arena` command its arguments, flags and action. */
export function addArenaFlags(command: Command): void {
  command
    .argument("<game>", "a game's name, or the path of a module that exports a Ruleset")
    .argument(
      "<bots...>",
      "the game's bots, random, mcts, or paths of modules that export a factory",
    )
    .option("--games <n>", "games for each pair of bots (default: 100)", wholeNumber)
    .option("--workers <n>", "threads (default: one for each core)", wholeNumber)
    .option("--options <json>", "the game's options")
    .option("--seed <seed>", "the same seed gives the same results")
    .option("--move-time <ms>", "a bot that takes longer forfeits the game", wholeNumber, 2000)
    .option("--only <n>", "play only the game with this number", wholeNumber)
    .option("--save <folder>", "keep each game's record in this folder", fileName)
    .option("--json", "print the results as one JSON value")
    .action(async (game: string, bots: string[], flags: ArenaFlags) => {
      const { runArenaCommand } = await import("./arena");
      await runArenaCommand(game, bots, flags);
    });
}
