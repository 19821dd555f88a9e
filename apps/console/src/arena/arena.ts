import { constants } from "node:os";
import { ContestError, type ContestSettings, isBotFile, runContest } from "@games/arena";
import { GAME_IDS } from "@games/common/catalogue";
import { isGameError } from "@games/core";
import { botsOf } from "@games/table";
import { Failure, pickName, WrongCall } from "../errors";
import { OUR_GAMES } from "../our-games";
import { print, printError, printJson } from "../terminal/output";
import { isTerminal } from "../terminal/style";
import { drawResults, ProgressBar } from "./report";

export type ArenaFlags = Omit<ContestSettings, "game" | "bots" | "options"> & {
  options?: string;
  json?: boolean;
  ascii?: boolean;
};

export async function runArenaCommand(
  game: string,
  bots: string[],
  { json, ascii: _, options, ...flags }: ArenaFlags,
): Promise<void> {
  if (bots.length < 2) throw new WrongCall("The arena needs at least two bots.");
  if (flags.only !== undefined && flags.seed === undefined) {
    throw new WrongCall("--only needs the tournament's --seed.");
  }
  if (flags.resume && !flags.report) throw new WrongCall("--resume needs the --report folder.");
  const bar = isTerminal && !json ? new ProgressBar() : undefined;
  const results = await runContest({
    ...flags,
    game: isBotFile(game) ? game : ourGame(game, bots),
    bots,
    options: parseOptions(options),
    loader: new URL("arena-loader.js", import.meta.url).href,
    signal: interruption(),
    onProgress: bar?.update,
    onOutput(name, text) {
      // A report keeps it, by bot.
      if (flags.report) return;
      bar?.erase();
      for (const line of text.split(/\r?\n/)) if (line) printError(`${name}: ${line}`);
    },
  })
    .catch(blame)
    .finally(() => bar?.stop());
  if (json) printJson(results);
  else print(drawResults(results, flags.report));
}

/** Checks the names here, where a near miss gets a suggestion. */
function ourGame(given: string, bots: readonly string[]): string {
  const id = pickName("game", given, GAME_IDS);
  const known = Object.keys(botsOf(OUR_GAMES[id]));
  for (const bot of bots) if (!isBotFile(bot)) pickName("bot", bot.replace(/^.*?=/, ""), known);
  return id;
}

function parseOptions(json: string | undefined): object {
  try {
    return JSON.parse(json ?? "{}");
  } catch {
    throw new WrongCall(`--options must be JSON, such as '{"mode":"salvo"}'.`);
  }
}

/** The first Ctrl-C stops the contest, which still gives its results. A second ends the command. */
function interruption(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.removeAllListeners(signal).on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      if (stop.signal.aborted) process.exit();
      stop.abort();
    });
  }
  return stop.signal;
}

/** A wrong setting is the flag of the same name. */
function blame(error: unknown): never {
  if (error instanceof ContestError) throw new Failure(error.message);
  if (!isGameError(error)) throw error;
  const flag = (error.path ?? "").replace(/\..*/, "").replace(/[A-Z]/g, "-$&").toLowerCase();
  throw new WrongCall(error.path ? error.message.replace(error.path, `--${flag}`) : error.message);
}
