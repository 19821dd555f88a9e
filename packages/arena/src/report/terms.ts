import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isBotFile } from "@games/system";
import type { Launch } from "../bots/launches";
import { filesOf, type Source, toUrl } from "../load";
import { isCode } from "../sandbox/named-files";
import { realPath } from "../sandbox/paths";
import type { Plan } from "../settings";
import type { GameFacts, Job } from "../workers/job";

/** In format 1, every game has the first generator, and no imports were noted. */
export const FORMAT = 2;
/** A larger file is known by its size and its date. */
const MOST_HASHED = 2 ** 26;

/** The digests of files, by their paths from the folder of the game or bot that may import them. */
type Digests = Record<string, string | null>;

/** What `contest.json` holds: all that must be the same for two runs to be one contest. */
export type Terms = Record<string, unknown> & {
  format: number;
  seed: string;
  /** For the game, and then for each bot. */
  imports?: Digests[];
};

export function termsOf(plan: Plan & { seed: string }, job: Job, facts: GameFacts): Terms {
  const { entrants, names, seed, games, duplicate, moveTime, retries, sprt = null } = plan;
  const sources = [plan.game, ...entrants.map(({ source }) => source)];
  const launches = names.map((name) => job.launches.find((launch) => launch.name === name));
  return {
    format: FORMAT,
    game: facts.id,
    version: facts.version,
    options: facts.options,
    bots: names,
    seed,
    games,
    duplicate,
    moveTime,
    retries,
    sprt,
    only: plan.only.value ?? null,
    confined: job.launches.some(({ env }) => env),
    files: sources.map((source) =>
      isBotFile(source) ? digestOf(toUrl(source), Infinity) : source,
    ),
    imports: [importsOf(job.source), ...launches.map(reachOf)],
  };
}

/** The first way in which the terms have changed, as a phrase, if there is one. */
export function findChange(earlier: Terms, now: Terms): string | undefined {
  const { format: _, files, imports: __, ...settings } = now;
  for (const [key, value] of Object.entries(settings)) {
    const before = key === "retries" ? (earlier.retries ?? 0) : earlier[key];
    if (isDeepStrictEqual(value, before) || (key === "confined" && earlier.format === 1)) continue;
    return `it began with ${key} ${JSON.stringify(before)}, not ${JSON.stringify(value)}`;
  }
  const owners = ["the game", ...(now.bots as string[])];
  const changed = (files as unknown[]).findIndex((file, at) => file !== Object(earlier.files)[at]);
  if (changed >= 0) return `${owners[changed]} has changed since it began`;
  for (const [at, before] of (earlier.imports ?? []).entries()) {
    const after = now.imports?.[at] ?? {};
    const path = Object.keys({ ...before, ...after }).find((key) => before[key] !== after[key]);
    if (path) return `${path}, which ${owners[at]} may use, has changed since it began`;
  }
  return undefined;
}

/** Whether a file or folder beside a bot was there when the contest began. */
export function wasNoted(earlier: Terms | undefined, bot: number, path: string): boolean {
  const noted = earlier?.imports?.[bot + 1];
  const name = basename(path);
  if (!noted || isInstalled(path) || fs.lstatSync(path).isSymbolicLink()) return true;
  return name in noted || Object.keys(noted).some((file) => file.startsWith(`${name}/`));
}

function importsOf(source: Source | undefined): Digests {
  const files = filesOf(source);
  return digestsOf(dirname(files[0] ?? ""), files);
}

/** A confined bot may use all that it can see. Any other may write there, so only its code counts. */
function reachOf(launch: Launch | undefined): Digests {
  if (!launch?.own) return {};
  const { path, own, env, module } = launch;
  const imports = importsOf(module);
  if (!env && module && "files" in module) return imports;
  const files = own.paths.flatMap(filesIn).filter((file) => env || isCode(file));
  return { ...digestsOf(dirname(realPath(path)), files), ...imports };
}

function filesIn(path: string): string[] {
  try {
    if (/^\.|^__pycache__$/.test(basename(path)) || isInstalled(path)) return [];
    if (!fs.lstatSync(path).isDirectory()) return [path];
    return fs.readdirSync(path).flatMap((name) => filesIn(join(path, name)));
  } catch {
    // What we cannot read, nor can the bot.
    return [];
  }
}

function isInstalled(path: string): boolean {
  return basename(path) === "node_modules" || fs.existsSync(join(path, "pyvenv.cfg"));
}

function digestsOf(folder: string, files: readonly string[]): Digests {
  return Object.fromEntries(files.map((file) => [relative(folder, file), digestOf(file)]));
}

function digestOf(path: string | URL, most = MOST_HASHED): string | null {
  try {
    const stats = fs.statSync(path);
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) return null;
    if (stats.size > most) return `${stats.size} bytes at ${stats.mtimeMs}`;
    return createHash("sha256").update(fs.readFileSync(path)).digest("hex");
  } catch {
    return null;
  }
}
