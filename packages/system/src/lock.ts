// A lock is a file with its holder's process id. The libraries judge a lock by its age alone, and
// so would let a second run into the folder of one that Ctrl+Z has stopped.
import * as fs from "node:fs";
import { FileError } from "./file-error";

/** A lock that is held for one write and is older than this was left by a killed process. */
const STALE_MS = 5000;
const RETRY_MS = 20;

/** Takes the lock at `path` for as long as this process works in `folder`. Returns how to free it. */
export function lockFolder(folder: string, path: string): () => void {
  for (;;) {
    const unlock = tryLock(path);
    if (unlock) return unlock;
    const holder = statOf(path)?.isFile() ? Number(fs.readFileSync(path, "utf8")) : 0;
    if (holder > 0 && holder !== process.pid && isRunning(holder)) {
      throw new FileError(`${folder} is in use by process ${holder}. If not, delete ${path}.`);
    }
    remove(path);
  }
}

/** Waits its turn to write a file. It blocks, so that it serves on the way out of the process. */
export function lockFile(file: string): () => void {
  const path = `${file}.lock`;
  for (let waited = 0; waited < 3 * STALE_MS; waited += RETRY_MS) {
    const unlock = tryLock(path);
    if (unlock) return unlock;
    // Either way, or after the clock was put back a lock would never grow stale.
    if (Math.abs(Date.now() - (statOf(path)?.mtimeMs ?? Date.now())) > STALE_MS) remove(path);
    // A sleep, as nobody will wake it.
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  throw new FileError(`Cannot write ${file}: it stays locked.`);
}

function tryLock(path: string): (() => void) | undefined {
  try {
    fs.writeFileSync(path, String(process.pid), { flag: "wx" });
    return () => remove(path);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST") return undefined;
    // A full disk has let it be made, but not filled.
    if (syscall === "write") remove(path);
    throw error;
  }
}

function statOf(path: string): fs.Stats | undefined {
  return fs.lstatSync(path, { throwIfNoEntry: false });
}

/** The lock that an earlier release left behind may be an empty folder. */
function remove(path: string): void {
  try {
    if (statOf(path)?.isDirectory()) fs.rmdirSync(path);
    else fs.unlinkSync(path);
  } catch (error) {
    // Another who waited was quicker.
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent. It only throws if there is no such process.
    process.kill(pid, 0);
    // A killed process stays a zombie until its parent collects it, which in a container may be never.
    const stat = `/proc/${pid}/stat`;
    return !(fs.existsSync(stat) && /\) Z /.test(fs.readFileSync(stat, "utf8")));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
