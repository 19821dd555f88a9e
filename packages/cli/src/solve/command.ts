import { type Command, InvalidArgumentError } from "commander";
import { addCommand, fileName, jsonObject, wholeNumber } from "../arguments";
import { type Catalog, examplesOf } from "../catalog";

export function addSolve(program: Command, catalog: Catalog): void {
  addCommand(program, "solve", "Find how to play a small game so that nobody can exploit it", [
    "solve ./kuhn-poker.ts --save kuhn.json",
    ...examplesOf(catalog, "solve"),
  ])
    .argument("<game>", "a game's name, or a file that exports a Ruleset or a GameDefinition")
    .option("--options <json>", "the game's options", jsonObject)
    .option("--exclude <action>", "an action that no seat takes; may be repeated", collect)
    .option("--exploitability <x>", "stop at this (default: 0.001)", decimal)
    .option(
      "--iterations <n>",
      "stop after so many (default: 10000, or once it stalls)",
      wholeNumber,
    )
    .option("--max-positions <n>", "refuse a larger tree (default: 2000000)", wholeNumber)
    .option("--rows <n>", "how much of the strategy to show", wholeNumber, 40)
    .option("--save <file>", "keep the policy in a .json file, which can take a seat", fileName)
    .option("--json", "print only the policy, as one JSON value")
    .action(async (game, flags) => (await import("./solve")).runSolve(catalog, game, flags));
}

function collect(action: string, earlier: readonly string[] = []): string[] {
  return [...earlier, action];
}

function decimal(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError("It must be a number such as 0.001.");
}
