import { existsSync } from "node:fs";
import { parse, resolve, sep } from "node:path";
import type { InputReader } from "@games/core";
import { isBotFile } from "@games/system";

const MOST_BOTS = 64;

/** A bot in a contest. */
export interface Entrant {
  /** What the table calls it. */
  readonly name: string;
  /** A path as it was given, or the name of one of the game's bots. */
  readonly source: string;
}

/** Reads the bots, each `BOT` or `NAME=BOT`, and gives every one a name of its own. */
export function readEntrants(reader: InputReader): Entrant[] {
  const given = reader.list(2, MOST_BOTS).map((bot) => split(bot.text(1, 4096)));
  const taken = new Set<string>();
  for (const { name, source } of given) {
    if (name === undefined) continue;
    if (name === "" || name.length > 100) reader.refuse("need names of 1 to 100 characters");
    if (source === "") reader.refuse(`need a bot after "${name}="`);
    if (taken.has(name)) reader.refuse(`must have different names, but two are "${name}"`);
    taken.add(name);
  }
  const files = given.flatMap(({ name, source }) => (!name && isBotFile(source) ? [source] : []));
  return given.map(({ name, source }) => {
    if (name !== undefined) return { name, source };
    const base = isBotFile(source) ? nameFile(source, files) : source;
    let free = base;
    for (let copy = 2; taken.has(free); copy++) free = `${base}-${copy}`;
    taken.add(free);
    return { name: free, source };
  });
}

function split(text: string): { name?: string; source: string } {
  const [, name, bot = text] = (!existsSync(text) && /^([^=\\/]*)=(.*)$/s.exec(text)) || [];
  return { name: name?.trim(), source: isBotFile(bot) ? bot : bot.trim().toLowerCase() };
}

/** A file goes by its name, and files of one name by the nearest folder that tells them apart. */
function nameFile(file: string, files: readonly string[]): string {
  const own = parse(resolve(file));
  const folders = own.dir.split(sep).reverse();
  const namesakes = files
    .map((other) => parse(resolve(other)))
    .filter(({ name, dir }) => name.toLowerCase() === own.name.toLowerCase() && dir !== own.dir)
    .map(({ dir }) => dir.split(sep).reverse());
  if (namesakes.length === 0) return own.name;
  const isTelling = (folder: string, up: number): boolean =>
    namesakes.every((other) => other[up] !== folder);
  return folders.find(isTelling) || own.name;
}

/** A bot's name as part of a file's. */
export function toFileName(name: string): string {
  return [...name.replace(/[^\p{L}\p{N}_-]/gu, "_")].slice(0, 30).join("");
}
