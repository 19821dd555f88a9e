import { existsSync, fstatSync, lstatSync, readdirSync, type Stats } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, extname, join, parse } from "node:path";
import { isCode } from "./named-files";
import { contains, realPath } from "./paths";

/** What a contest writes in the folders of its report and its records. */
const CONTEST_FILES =
  /^(contest\.json|games\.(jsonl|csv)|index\.html|lock|output|replays|\d+-.*\.json)$/;
/** In a shared folder, these may hold a key, a seed, or a rival's code. */
const PRIVATE = /^\.|\.log$|\.writing$|^nohup\.out$|^__pycache__$/;

/** What is around the bots. All are real paths. */
export interface Surroundings {
  /** The file of each bot. */
  readonly bots: readonly string[];
  /** The game's files, and those that a bot imports from beside it. */
  readonly imported: readonly string[];
  /** For the file of each bot that runs, what its code names beside it. */
  readonly named: ReadonlyMap<string, ReadonlySet<string>>;
  /** Where the report and the records go. */
  readonly outputs: readonly string[];
}

/** A bot's own part of its folder. */
export interface OwnFiles {
  /** Whether others have files there too, or may come to. */
  readonly isShared: boolean;
  /** The paths of the files and folders directly in it that are the bot's. */
  readonly paths: readonly string[];
}

/** Whether a folder is where anything at all is kept, such as the home folder. */
export function isCommonGround(folder: string): boolean {
  return [homedir(), tmpdir()].some((place) => contains(folder, realPath(place)));
}

/** @param imports - The files that the bot is known to import. */
export function ownFiles(file: string, imports: readonly string[], around: Surroundings): OwnFiles {
  const folder = dirname(file);
  const others = around.bots.filter((bot) => bot !== file);
  const foreign = [...others, ...around.outputs, realPath(".")];
  const all = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  const isCommon = isCommonGround(folder);
  const isOthers = (path: string): boolean =>
    around.imported.includes(path) && !imports.includes(path);
  if (!isCommon && !all.some(isOthers) && !foreign.some((path) => contains(folder, path))) {
    return { isShared: false, paths: all };
  }
  // Rival.class and rival.json go with Rival.java and rival.py.
  const stemOf = (path: string): string => parse(path).name.replace(/\$.*/, "");
  const stems = others.filter((other) => dirname(other) === folder).map(stemOf);
  const isNamed = (path: string): boolean =>
    imports.includes(path) || around.named.get(file)?.has(path) === true;
  const isRivals = (path: string): boolean =>
    stemOf(path) !== stemOf(file) &&
    (stems.includes(stemOf(path)) ||
      (!isNamed(path) && others.some((other) => around.named.get(other)?.has(path))));
  const isOutput = around.outputs.includes(folder) || existsSync(join(folder, "games.jsonl"));
  const isOwn = (path: string): boolean => {
    if (path === file) return true;
    const name = basename(path);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || PRIVATE.test(name) || (isOutput && CONTEST_FILES.test(name))) return false;
    if (foreign.some((other) => contains(path, other))) return false;
    if (existsSync(join(path, "games.jsonl")) || isTranscript(path, stats)) return false;
    if (isRivals(path) || isOthers(path)) return false;
    if (!isCommon) return true;
    const isKin = isNamed(path) && isCode(path) && extname(path) === extname(file);
    return stats.isFile() && (isKin || imports.includes(path));
  };
  return { isShared: true, paths: all.filter(isOwn) };
}

/** Whether our own output, with the seed, may end up in this file: by `>`, or by `tee`, which empties it. */
function isTranscript(path: string, stats: Stats): boolean {
  const isOurs = ({ dev, ino }: Stats): boolean => dev === stats.dev && ino === stats.ino;
  return (
    stats.isFile() &&
    ((stats.size === 0 && !isCode(path)) || [1, 2].some((fd) => isOurs(fstatSync(fd))))
  );
}
