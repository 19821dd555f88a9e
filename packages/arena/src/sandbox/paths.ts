import * as fs from "node:fs";
import { basename, delimiter, dirname, join, resolve, sep } from "node:path";

/** Whether `path` is `folder`, or lies in it. */
export function contains(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** A folder and all those above it, the nearest first. */
export function ancestors(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...ancestors(dirname(folder))];
}

/** The absolute path without links, also of what has yet to be made. */
export function realPath(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  const absolute = resolve(path);
  const folder = dirname(absolute);
  return folder === absolute ? absolute : join(realPath(folder), basename(absolute));
}

export function isExecutable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.X_OK);
    return fs.statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The program that a shell would run by that name. */
export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(isExecutable);
}

/** The start of a file as text, less any byte-order mark. */
export function readHead(path: string): string {
  const head = Buffer.alloc(4096);
  const file = fs.openSync(path, "r");
  const length = fs.readSync(file, head);
  fs.closeSync(file);
  return new TextDecoder().decode(head.subarray(0, length));
}
