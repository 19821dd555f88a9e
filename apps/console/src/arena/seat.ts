import { parse } from "node:path";
import { ContestError, type SeatedBot, startBot } from "@games/arena";
import type { GameTypes, Ruleset } from "@games/core";
import { Failure } from "../errors";
import { printError } from "../terminal/output";
import { LOADER } from "../threads";

/** Seats a bot of any language at the console's table. */
export async function seatFile(
  rules: Ruleset<GameTypes>,
  path: string,
): Promise<SeatedBot<GameTypes> & { name: string }> {
  let held = "";
  const onOutput = (name: string, text: string): void => {
    if (process.stderr.isTTY) {
      // It would spoil the board, so it waits until that is gone.
      if (held === "") process.once("exit", () => echo(name, held));
      held += text;
    } else echo(name, text);
  };
  const bot = await startBot(rules, path, { loader: LOADER, onOutput }).catch(asFailure);
  return {
    ...bot,
    name: parse(path).name,
    think: (request) => bot.think(request).catch(asFailure),
  };
}

/** Passes on a bot's standard error. */
export function echo(name: string, text: string): void {
  for (const line of text.split(/\r?\n/)) if (line) printError(`${name}: ${line}`);
}

export function asFailure(error: unknown): never {
  throw error instanceof ContestError ? new Failure(error.message) : error;
}
