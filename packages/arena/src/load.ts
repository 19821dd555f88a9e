import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

/** The value of a game, a bot's module or a policy, through the caller's loader if there is one. */
export async function load(source: string, loader: string | undefined): Promise<unknown> {
  if (loader !== undefined) return (await import(toUrl(loader).href)).default(source);
  if (/\.json$/i.test(source)) {
    return JSON.parse(new TextDecoder().decode(await readFile(toUrl(source))));
  }
  const exports: Record<string, unknown> = await import(toUrl(source).href);
  const games = Object.values(exports).filter((value) => Object(value).rules);
  return exports.default ?? (games.length === 1 ? games[0] : undefined);
}

export function toUrl(source: string): URL {
  return source.startsWith("file:") ? new URL(source) : pathToFileURL(source);
}
