import * as fs from "node:fs";
import { ContestError, withFileErrors } from "../errors";

/**
 * Takes a folder for this process by writing its id at `path`, since two runs would both append to
 * the journal. The lock of a killed run names a process that is gone, and is taken over.
 */
export function takeLock(folder: string, path: string): void {
  const isLocked = fs.existsSync(path);
  const holder = isLocked ? Number(fs.readFileSync(path, "utf8")) : 0;
  if (holder > 0 && holder !== process.pid && isRunning(holder)) {
    throw new ContestError(`${folder} is in use by process ${holder}. If not, delete ${path}.`);
  }
  withFileErrors(`write in ${folder}`, () => {
    if (isLocked) fs.rmSync(path);
    fs.writeFileSync(path, String(process.pid), { flag: "wx" });
  });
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
