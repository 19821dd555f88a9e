import { accessSync, constants } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { InputReader } from "@games/core";
import { withFileErrors } from "@games/system";
import { toUrl } from "./load";
import { type Entrant, readEntrants } from "./schedule/entrants";
import type { BotSettings, ContestSettings } from "./types";

export const LONGEST_TIME = 86_400_000;
const LONGEST_PATH = 4096;
const MOST_RETRIES = 100;
const MOST_WORKERS = 256;
const MOST_GAMES = 10_000_000;

/** The settings of bots, checked and with their defaults. `wrap` is absolute, and `loader` a URL. */
export type BotRules = BotSettings & Record<"moveTime" | "startTime" | "retries", number>;

/** A contest's settings, likewise. */
export interface Plan extends Omit<ContestSettings, keyof BotRules | "only">, BotRules {
  readonly entrants: readonly Entrant[];
  /** The entrants'. */
  readonly names: readonly string[];
  readonly games: number;
  readonly seed: string | undefined;
  readonly duplicate: boolean;
  /** Its range depends on the number of seats, which the game has yet to tell. */
  readonly only: InputReader;
  readonly workers: number;
}

const KEYS = [
  ...(["game", "bots", "options", "games", "seed", "duplicate", "only", "workers"] as const),
  ...(["keepGoing", "sprt", "save", "report", "resume", "signal", "onGame", "onProgress"] as const),
  ...(["moveTime", "startTime", "retries", "trust", "wrap", "loader", "usesLoader"] as const),
  "onOutput",
] as const;

export function readPlan(settings: ContestSettings): Plan {
  const fields = new InputReader(settings, "The settings").fields(KEYS);
  const entrants = readEntrants(new InputReader(fields.bots.value, "The bots"));
  const seed = optional(fields.seed, (given) =>
    Number.isFinite(given.value) ? String(given.value) : given.text(0, 1000),
  );
  const sprt = optional(fields.sprt, readSprt);
  const report = optional(fields.report, readPath);
  const resume = fields.resume.boolean(false);
  if (sprt && entrants.length !== 2) fields.sprt.refuse("needs exactly two bots");
  if (resume && report === undefined) fields.resume.refuse("needs the folder of the report");
  if (fields.only.value !== undefined) {
    if (seed === undefined) fields.only.refuse("needs the tournament's seed");
    if (sprt) fields.only.refuse("plays one game, so give the number of games in place of sprt");
  }
  const cores = Math.min(availableParallelism(), MOST_WORKERS);
  return {
    ...settings,
    ...readBotRules(settings, 2000),
    game: readPath(fields.game),
    entrants,
    names: entrants.map(({ name }) => name),
    games: fields.games.integer(1, MOST_GAMES, sprt ? 100_000 : 100),
    seed,
    duplicate: fields.duplicate.boolean(false),
    only: fields.only,
    workers: fields.workers.integer(1, MOST_WORKERS, cores),
    keepGoing: fields.keepGoing.boolean(false),
    sprt,
    save: optional(fields.save, readPath),
    report,
    resume,
  };
}

export function readBotRules(settings: BotSettings, usualMoveTime: number): BotRules {
  const fields = new InputReader(settings, "The settings").fields(KEYS);
  return {
    trust: fields.trust.boolean(false),
    usesLoader: settings.usesLoader,
    moveTime: fields.moveTime.integer(1, LONGEST_TIME, usualMoveTime),
    startTime: fields.startTime.integer(1, LONGEST_TIME, 10_000),
    retries: fields.retries.integer(0, MOST_RETRIES, 0),
    wrap: optional(fields.wrap, readExecutable),
    loader: optional(fields.loader, (given) => toUrl(readPath(given)).href),
  };
}

function readSprt(reader: InputReader): [number, number] {
  const [elo0 = 0, elo1 = 0] = reader.list(2, 2).map((elo) => elo.number(-1000, 1000));
  if (elo0 >= elo1) reader.refuse("needs the lower Elo first, as in 0,20");
  return [elo0, elo1];
}

function readExecutable(reader: InputReader): string {
  const path = readPath(reader);
  withFileErrors(`run ${path}`, () => accessSync(path, constants.X_OK));
  return resolve(path);
}

function readPath(reader: InputReader): string {
  return reader.text(1, LONGEST_PATH);
}

function optional<Value>(
  reader: InputReader,
  read: (given: InputReader) => Value,
): Value | undefined {
  return reader.value === undefined ? undefined : read(reader);
}
