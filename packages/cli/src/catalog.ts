import type { GameEntry } from "./entry";

/** The games that the command was handed. */
export interface Catalog {
  /** Their module. Threads load it, and a user's module finds our packages beside it. */
  readonly url: string;
  readonly entries: ReadonlyMap<string, GameEntry>;
  /** The folder of their built site. */
  readonly site?: URL;
}

/** The default export of a catalog's module. The arena's threads call it for a game or a policy. */
export function loaderOf(games: readonly GameEntry[]): (name: string) => Promise<unknown> {
  const entries = new Map(games.map((entry) => [entry.game.rules.id, entry]));
  if (entries.size < games.length) throw new Error("Two games of the catalog have the same id.");
  const load = async (name: string): Promise<unknown> =>
    entries.get(name)?.game ??
    (await import("./files/json-files")).readJsonFile(name, (json) => json);
  return Object.assign(load, { entries });
}

export async function openCatalog(url: string): Promise<Catalog> {
  const entries: unknown = (await import(url)).default?.entries;
  if (entries instanceof Map) return { url, entries };
  throw new Error(`${url} must export what defineCatalog gives as its default.`);
}

/** What the games add to the examples in a command's help. */
export function examplesOf({ entries }: Catalog, command: string): string[] {
  return [...entries.values()].flatMap(({ examples }) => examples?.[command] ?? []);
}
