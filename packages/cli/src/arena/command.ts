import { type Command, InvalidArgumentError } from "commander";
import { addCommand, fileName, jsonObject, wholeNumber } from "../arguments";
import { type Catalog, examplesOf } from "../catalog";

export function addArena(program: Command, catalog: Catalog): void {
  addCommand(program, "arena", "Run a contest of bots, ours or your own, in any language", [
    ...examplesOf(catalog, "arena"),
    "arena ./my-game.ts random mcts",
  ])
    .argument("<game>", "a game's name, or the path of its module")
    .argument(
      "<bots...>",
      "the game's bots, random, mcts, or files: .py, .java, .jar, .js, .ts, a policy's .json or an executable. NAME=BOT names one",
    )
    .option("--games <n>", "games for each pair of bots (default: 100)", wholeNumber)
    .option("--workers <n>", "games at a time (default: one for each core)", wholeNumber)
    .option("--options <json>", "the game's options", jsonObject)
    .option("--seed <seed>", "the same seed gives the same results")
    .option("--duplicate", "play each seed again with the seats changed")
    .option("--move-time <ms>", "a bot that takes longer forfeits the game", wholeNumber, 2000)
    .option("--start-time <ms>", "how long a bot may take to start", wholeNumber, 10_000)
    .option(
      "--retries <n>",
      "refused moves in a turn that a bot may ask to try again",
      wholeNumber,
      0,
    )
    .option("--keep-going", "a bot that cannot start forfeits, and the rest play")
    .option("--trust", "these bots are mine: do not confine them, and allow any seed")
    .option(
      "--wrap <file>",
      "a sandbox in place of bubblewrap: it gets each bot's command",
      fileName,
    )
    .option("--sprt <elo0,elo1>", "stop a match of two bots once it is decided", twoNumbers)
    .option("--only <n>", "play only the game with this number", wholeNumber)
    .option("--save <folder>", "keep each game's record in this folder", fileName)
    .option("--report <folder>", "write index.html and games.csv in this folder", fileName)
    .option("--resume", "go on with the contest in the report's folder")
    .option("--json", "print the results as one JSON value")
    .action(async (game, bots, flags) =>
      (await import("./arena")).arena(catalog, game, bots, flags),
    );
}

function twoNumbers(text: string): number[] {
  const numbers = text.split(",").map((part) => (part.trim() === "" ? Number.NaN : Number(part)));
  if (numbers.length === 2 && numbers.every(Number.isFinite)) return numbers;
  throw new InvalidArgumentError("It must be two numbers, such as 0,20.");
}
