import { type ContestResults, type ContestSettings, runContest } from "@games/arena";
import { count } from "@games/common/wording";
import { isBotFile } from "@games/system";
import { botsOf } from "@games/table";
import type { Catalog } from "../catalog";
import { pickName, pickValue, UsageError } from "../errors";
import { statusAfter } from "../terminal/exit";
import { print, printJson } from "../terminal/output";
import { showProgress } from "../terminal/progress";
import { isTerminal } from "../terminal/style";
import { drawResults } from "./report";
import { echo, loadingOf } from "./seat";
import { startConfined } from "./trust";

/** A signal that comes again within this time is the same key press. */
const ECHO_MS = 1000;

type ArenaFlags = Omit<ContestSettings, "game" | "bots"> & { json?: boolean; ascii?: boolean };

export async function arena(
  catalog: Catalog,
  game: string,
  bots: string[],
  { json, ascii: _, ...flags }: ArenaFlags,
): Promise<void> {
  if (bots.length < 2) throw new UsageError("The arena needs at least two bots.");
  if (flags.only !== undefined && flags.seed === undefined) {
    throw new UsageError("--only needs the tournament's --seed.");
  }
  if (flags.resume && !flags.report) throw new UsageError("--resume needs the --report folder.");
  const source = isBotFile(game) ? game : checkNames(catalog, game, bots);
  const settings = { ...flags, ...loadingOf(catalog), game: source, bots, signal: interruption() };
  const results = await startConfined(flags.trust, (trust) => run({ ...settings, trust }, json));
  if (json) printJson(results);
  else print(drawResults(results, flags.report));
}

/** Runs the contest, at a terminal under a bar of its progress. */
function run(settings: ContestSettings, json = false): Promise<ContestResults> {
  let progress: [number, string] = [0, "Starting"];
  const showBar = (): (() => void) =>
    isTerminal && !json ? showProgress(() => progress) : () => {};
  let hideBar = showBar();
  return runContest({
    ...settings,
    onProgress(played, planned): void {
      progress = [played / planned, `${played} of ${count(planned, "game")}`];
    },
    onOutput(name, text): void {
      // A report keeps it, by bot.
      if (settings.report) return;
      hideBar();
      echo(name, text);
      hideBar = showBar();
    },
  }).finally(() => hideBar());
}

/** Checks the names here, where a near miss gets a suggestion. */
function checkNames({ entries }: Catalog, given: string, bots: readonly string[]): string {
  const { game } = pickValue("game", given, entries);
  const known = Object.keys(botsOf(game));
  for (const bot of bots) if (!isBotFile(bot)) pickName("bot", bot.replace(/^.*?=/, ""), known);
  return game.rules.id;
}

/** The first Ctrl-C stops the contest, which still gives its results. A second ends the command. */
function interruption(): AbortSignal {
  const stop = new AbortController();
  let stoppedAt = Infinity;
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.on(signal, () => {
      process.exitCode = statusAfter(signal);
      // npm passes on the signal that the terminal sends to us too, so one press may come twice.
      if (performance.now() > stoppedAt + ECHO_MS) process.exit();
      stoppedAt = Math.min(stoppedAt, performance.now());
      stop.abort();
    });
  }
  return stop.signal;
}
