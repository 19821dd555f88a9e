import { type ContestSettings, isBotFile, runContest } from "@games/arena";
import { count } from "@games/common/wording";
import { type GameDefinition, type GameTypes, isGameError } from "@games/core";
import { botsOf } from "@games/table";
import { blameFlag, pickName, UsageError } from "../errors";
import { OUR_GAMES } from "../our-games";
import { statusAfter } from "../terminal/exit";
import { print, printJson } from "../terminal/output";
import { showProgress } from "../terminal/progress";
import { isTerminal } from "../terminal/style";
import { LOADER } from "../threads";
import { drawResults } from "./report";
import { asFailure, echo } from "./seat";

/** A signal that comes again within this time is the same key press. */
const ECHO_MS = 1000;

export type ArenaFlags = Omit<ContestSettings, "game" | "bots"> & {
  json?: boolean;
  ascii?: boolean;
};

export async function runArenaCommand(
  game: string,
  bots: string[],
  { json, ascii: _, ...flags }: ArenaFlags,
): Promise<void> {
  if (bots.length < 2) throw new UsageError("The arena needs at least two bots.");
  if (flags.only !== undefined && flags.seed === undefined) {
    throw new UsageError("--only needs the tournament's --seed.");
  }
  if (flags.resume && !flags.report) throw new UsageError("--resume needs the --report folder.");
  const settings = { ...flags, bots, loader: LOADER };
  const source = isBotFile(game) ? game : ourGame(game, bots);
  let progress: [number, string] = [0, "Starting"];
  const showBar = (): (() => void) =>
    isTerminal && !json ? showProgress(() => progress) : () => {};
  let hideBar = showBar();
  const results = await runContest({
    ...settings,
    game: source,
    signal: interruption(),
    onProgress(played, planned): void {
      progress = [played / planned, `${played} of ${count(planned, "game")}`];
    },
    onOutput(name, text): void {
      // A report keeps it, by bot.
      if (flags.report) return;
      hideBar();
      echo(name, text);
      hideBar = showBar();
    },
  })
    .catch((error: unknown) => {
      if (isGameError(error)) throw blameFlag(error);
      return asFailure(error);
    })
    .finally(() => hideBar());
  if (json) printJson(results);
  else print(drawResults(results, flags.report));
}

/** Checks the names here, where a near miss gets a suggestion. */
function ourGame(given: string, bots: readonly string[]): string {
  const id = pickName("game", given, Object.keys(OUR_GAMES));
  const known = Object.keys(botsOf(OUR_GAMES[id] as GameDefinition<GameTypes>));
  for (const bot of bots) if (!isBotFile(bot)) pickName("bot", bot.replace(/^.*?=/, ""), known);
  return id;
}

/** The first Ctrl-C stops the contest, which still gives its results. A second ends the command. */
function interruption(): AbortSignal {
  const stop = new AbortController();
  let stoppedAt = Infinity;
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.removeAllListeners(signal).on(signal, () => {
      process.exitCode = statusAfter(signal);
      // npm passes on the signal that the terminal sends to us too, so one press may come twice.
      if (performance.now() > stoppedAt + ECHO_MS) process.exit();
      stoppedAt = Math.min(stoppedAt, performance.now());
      stop.abort();
    });
  }
  return stop.signal;
}
