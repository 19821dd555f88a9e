import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { FileError, withFileErrors } from "./file-error";
import { lockFile } from "./lock";

/** The mode of a file that holds a secret, such as a seed. */
export const OWNER_ONLY = 0o600;

/**
 * A file that is written piece by piece, and takes the old one's place in one step, so that no
 * reader, crash or full disk ever leaves half of it. Its writer must hold a lock.
 */
export class Draft {
  readonly #path: string;
  /** Always the same name, so that the next writer clears up after one that was killed. */
  readonly #temporary: string;

  constructor(path: string, mode = 0o666) {
    this.#path = path;
    this.#temporary = join(dirname(path), `.${basename(path)}.writing`);
    this.#attempt(() => {
      fs.rmSync(this.#temporary, { force: true });
      fs.writeFileSync(this.#temporary, "", { flag: "wx", mode });
    });
  }

  write(piece: string): void {
    this.#attempt(() => fs.appendFileSync(this.#temporary, piece));
  }

  /** @param amend - Gets the whole draft's path, just before it takes the file's place. */
  finish(lastPiece: string | Uint8Array = "", amend?: (path: string) => void): void {
    this.#attempt(() => {
      fs.writeFileSync(this.#temporary, lastPiece, { flag: "a", flush: true });
      amend?.(this.#temporary);
      fs.renameSync(this.#temporary, this.#path);
    });
  }

  #attempt(work: () => void): void {
    withFileErrors(`write ${this.#path}`, () => {
      try {
        work();
      } catch (error) {
        fs.rmSync(this.#temporary, { force: true });
        throw error;
      }
    });
  }
}

/**
 * Replaces a user's file by a {@link Draft}, under a lock. Links to it and its owner stay.
 *
 * @param contents - Runs under the file's lock, so it may read the old file and build on it.
 * @param mode - The most that the file permits. Within that, one that exists keeps its own.
 * @throws A {@link FileError}. The old file is then whole.
 */
export function replaceFile(path: string, contents: () => string | Uint8Array, mode = 0o777): void {
  assertWritable(path);
  withFileErrors(`write ${path}`, () => {
    const target = followLinks(path);
    const unlock = lockFile(target);
    try {
      const old = fs.statSync(target, { throwIfNoEntry: false });
      const permitted = (old?.mode ?? 0o666) & mode;
      const bytes = contents();
      new Draft(target, permitted | OWNER_ONLY).finish(bytes, (draft) => {
        if (old) fs.chmodSync(draft, permitted);
        if (old && process.getuid?.() === 0) fs.chownSync(draft, old.uid, old.gid);
      });
    } finally {
      unlock();
    }
  });
}

/** Throws the {@link FileError} that writing would, as far as that can be told without writing. */
export function assertWritable(path: string): void {
  const refuse = (cause: string): never => {
    throw new FileError(`Cannot write ${path}: ${cause}.`);
  };
  withFileErrors(`write ${path}`, () => {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(path)) refuse("it is a folder");
    // A rename would replace a device or a write-protected file, where a plain write would not.
    if (stats && !stats.isFile()) refuse("it is not an ordinary file");
    if (stats) fs.accessSync(path, fs.constants.W_OK);
    fs.accessSync(dirname(followLinks(path)), fs.constants.W_OK);
  });
}

/** Unlike `realpath`, it follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}
