import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { toUrl } from "../load";
import { isBotFile } from "../schedule/entrants";
import type { Plan } from "../settings";
import type { GameFacts } from "../workers/job";

export const FORMAT = 1;

/** What `contest.json` holds: all that must be the same for two runs to be one contest. */
export type Terms = Record<string, unknown> & { format: number; seed: string };

export function termsOf(plan: Plan, { id, version, options }: GameFacts, seed: string): Terms {
  const { entrants, games, duplicate, moveTime, sprt = null } = plan;
  const sources = [plan.game, ...entrants.map(({ source }) => source)];
  return {
    format: FORMAT,
    game: id,
    version,
    options,
    bots: entrants.map(({ name }) => name),
    seed,
    games,
    duplicate,
    moveTime,
    sprt,
    only: plan.only.value ?? null,
    files: sources.map((source) => (isBotFile(source) ? digestOf(source) : source)),
  };
}

/** The first way in which the terms have changed, as a phrase, if there is one. */
export function findChange(earlier: Terms, now: Terms): string | undefined {
  const { files, ...settings } = now;
  for (const [key, value] of Object.entries(settings)) {
    if (isDeepStrictEqual(value, earlier[key])) continue;
    return `it began with ${key} ${JSON.stringify(earlier[key])}, not ${JSON.stringify(value)}`;
  }
  const owners = ["the game", ...(now.bots as string[])];
  const changed = (files as unknown[]).findIndex((file, at) => file !== Object(earlier.files)[at]);
  return changed < 0 ? undefined : `${owners[changed]} has changed since it began`;
}

function digestOf(path: string): string | null {
  try {
    // Reading a pipe or a device might never end.
    if (!fs.statSync(toUrl(path)).isFile()) return null;
    return createHash("sha256")
      .update(fs.readFileSync(toUrl(path)))
      .digest("hex");
  } catch {
    return null;
  }
}
