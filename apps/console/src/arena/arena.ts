import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, parse } from "node:path";
import { InputReader, type Pairing, Tournament } from "@games/core";
import { asWrongCall, fileFailure, WrongCall } from "../errors";
import { writeJsonFile } from "../files/json-files";
import { print, printJson } from "../terminal/output";
import { isTerminal } from "../terminal/style";
import { ForfeitLog } from "./forfeit-log";
import { isChild, joinParent, runInChild } from "./guard-output";
import { type Job, type Played, type Source, toSource } from "./job";
import { Pool } from "./pool";
import { drawResults, showProgress } from "./report";

const MOST_WORKERS = 256;

export interface ArenaFlags {
  games?: number;
  workers?: number;
  options?: string;
  seed?: string;
  moveTime: number;
  only?: number;
  save?: string;
  json?: boolean;
}

export async function runArenaCommand(
  game: string,
  bots: string[],
  flags: ArenaFlags,
): Promise<void> {
  const { job, tournament, workers, first, last } = plan(game, bots, flags);
  const hasModules = [job.game, ...job.bots.map(([, bot]) => bot)].some(
    ({ path }) => path !== null,
  );
  if (flags.json && hasModules && !isChild) return runInChild();
  const giveJson = isChild ? joinParent() : printJson;
  const games = last - first + 1;
  const pool = new Pool(job, Math.min(workers, games));
  const forfeits = new ForfeitLog();
  let done = 0;
  let hideProgress: (() => void) | undefined;
  try {
    const blank = await pool.prepare();
    const save = flags.save === undefined ? undefined : saver(flags.save, tournament.size);
    if (isTerminal && !flags.json) hideProgress = showProgress(() => done, games);
    await pool.playAll(pairings(tournament, first, last), blank, (played) => {
      tournament.add(played.game);
      forfeits.add(played.game);
      save?.(played);
      done++;
    });
    hideProgress?.();
    const results = {
      game: blank.game,
      seed: tournament.seed,
      options: blank.options,
      games,
      standings: tournament.standings(),
      firstForfeits: forfeits.notes(),
    };
    if (flags.json) giveJson(results);
    else print(drawResults(results));
  } finally {
    await pool.close();
  }
}

/** Checks the call, before any thread starts. */
function plan(
  game: string,
  bots: string[],
  flags: ArenaFlags,
): { job: Job; tournament: Tournament; workers: number; first: number; last: number } {
  if (bots.length < 2) throw new WrongCall("The arena needs at least two bots.");
  if (flags.only !== undefined && flags.seed === undefined) {
    throw new WrongCall("--only needs the tournament's --seed.");
  }
  const named = nameBots(bots.map(toSource));
  return asWrongCall(() => {
    const names = named.map(([name]) => name);
    const tournament = new Tournament(names, { games: flags.games, seed: flags.seed });
    const only = new InputReader(flags.only, "--only");
    return {
      job: {
        game: toSource(game),
        bots: named,
        options: parseOptions(flags.options),
        moveTime: new InputReader(flags.moveTime, "--move-time").integer(1, 86_400_000),
        keepsRecords: flags.save !== undefined,
      },
      tournament,
      workers: new InputReader(flags.workers, "--workers").integer(
        1,
        MOST_WORKERS,
        Math.min(availableParallelism(), MOST_WORKERS),
      ),
      first: only.integer(1, tournament.size, 1),
      last: only.integer(1, tournament.size, tournament.size),
    };
  });
}

/** A bot goes by its file's name. The second of the same name becomes `name-2`. */
function nameBots(sources: readonly Source[]): [string, Source][] {
  const named = new Map<string, Source>();
  for (const source of sources) {
    const base = source.path === null ? source.given.trim().toLowerCase() : parse(source.path).name;
    let name = base;
    for (let copy = 2; named.has(name); copy++) name = `${base}-${copy}`;
    named.set(name, source);
  }
  return [...named];
}

function parseOptions(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? "{}");
  } catch {
    throw new WrongCall(`--options must be JSON, such as '{"mode":"salvo"}'.`);
  }
}

function* pairings(tournament: Tournament, first: number, last: number): Generator<Pairing> {
  for (let number = first; number <= last; number++) yield tournament.pairing(number);
}

/** Makes the folder, and returns how to keep a game in it as `007-first-vs-second.json`. */
function saver(folder: string, size: number): (played: Played) => void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileFailure(`Cannot make the folder ${folder}`, error);
  }
  return ({ game, record }) => {
    const number = String(game.number).padStart(String(size).length, "0");
    const names = game.names.map((name) => name.replace(/[^\p{L}\p{N}_-]/gu, "_").slice(0, 30));
    writeJsonFile(join(folder, `${number}-${names.join("-vs-")}.json`), record);
  };
}
