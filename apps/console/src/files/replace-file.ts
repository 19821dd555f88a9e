import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { lockSync } from "proper-lockfile";
import { Failure, fileFailure } from "../errors";

/** A lock older than this was left by a killed process. */
const STALE_MS = 5000;
const RETRY_MS = 20;

/** The mode of a file that holds a secret, such as a seed. */
export const OWNER_ONLY = 0o600;

/**
 * Replaces a file in one step, so that no reader, crash or full disk ever leaves half of it.
 *
 * @param contents - Runs under the file's lock, so it may read the old file and build on it.
 * @param mode - The most that the file permits. Within that, one that exists keeps its own.
 * @throws A {@link Failure} that names the file and the cause. The old file is then whole.
 */
export function replaceFile(path: string, contents: () => string | Uint8Array, mode = 0o777): void {
  assertWritable(path);
  try {
    const target = followLinks(path);
    const unlock = lock(target);
    // Always the same name, so that the next writer clears up after one that was killed.
    const temporary = join(dirname(target), `.${basename(target)}.writing`);
    try {
      const old = fs.statSync(target, { throwIfNoEntry: false });
      const permitted = (old?.mode ?? 0o666) & mode;
      fs.rmSync(temporary, { force: true });
      fs.writeFileSync(temporary, contents(), { flag: "wx", flush: true, mode: permitted });
      if (old) fs.chmodSync(temporary, permitted);
      if (old && process.getuid?.() === 0) fs.chownSync(temporary, old.uid, old.gid);
      fs.renameSync(temporary, target);
    } finally {
      fs.rmSync(temporary, { force: true });
      unlock();
    }
  } catch (error) {
    throw fileFailure(`Cannot write ${path}`, error);
  }
}

/** Throws the {@link Failure} that writing would, as far as that can be told without writing. */
export function assertWritable(path: string): void {
  const refuse = (cause: string): never => {
    throw new Failure(`Cannot write ${path}: ${cause}.`);
  };
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(path)) refuse("it is a folder");
    // A rename would replace a device or a write-protected file, where a plain write would not.
    if (stats && !stats.isFile()) refuse("it is not an ordinary file");
    if (stats) fs.accessSync(path, fs.constants.W_OK);
    fs.accessSync(dirname(followLinks(path)), fs.constants.W_OK);
  } catch (error) {
    throw fileFailure(`Cannot write ${path}`, error);
  }
}

/** Unlike `realpath`, it follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** It blocks, so that a file can be written on the way out of the process. */
function lock(path: string): () => void {
  for (let waited = 0; waited < 3 * STALE_MS; waited += RETRY_MS) {
    try {
      return lockSync(path, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    // After the clock was put back, a lock would never grow stale.
    const made = fs.statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (made > Date.now() + STALE_MS) fs.rmdirSync(`${path}.lock`);
    // A sleep, as nobody will wake it.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  throw new Failure(`Cannot write ${path}: it stays locked.`);
}
