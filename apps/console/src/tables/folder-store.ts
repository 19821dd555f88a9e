import * as fs from "node:fs";
import { join } from "node:path";
import type { TableStore } from "@games/moonchess";

const { O_CREAT, O_WRONLY } = fs.constants;
const DRAFT = ".part";

/** Keeps Moonchess's tables as files in a folder. A file that is read stays open until it is sized anew. */
export function folderStore(folder: string): TableStore {
  const opened = new Map<string, number>();
  const withDraft = (name: string, use: (file: number) => void): void => {
    const file = fs.openSync(join(folder, name + DRAFT), O_WRONLY | O_CREAT);
    try {
      use(file);
    } finally {
      fs.closeSync(file);
    }
  };
  return {
    size(name): number | null {
      // Another thread may have replaced the file, to repair it.
      const file = opened.get(name);
      if (file !== undefined) fs.closeSync(file);
      opened.delete(name);
      return fs.statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? null;
    },
    read(name, offset, bytes): void {
      const file = opened.get(name) ?? fs.openSync(join(folder, name), "r");
      opened.set(name, file);
      // What a file has lost since it was opened reads as zeros, which fail their checksum.
      bytes.fill(0, fs.readSync(file, bytes, 0, bytes.length, offset));
    },
    write: (name, offset, bytes) =>
      withDraft(name, (file) => {
        // On a full disk a write is short, and only the next one fails.
        for (let done = 0; done < bytes.length; ) {
          done += fs.writeSync(file, bytes, done, bytes.length - done, offset + done);
        }
      }),
    finish(name): void {
      withDraft(name, fs.fsyncSync);
      fs.renameSync(join(folder, name + DRAFT), join(folder, name));
    },
  };
}

/** Removes the drafts of a stopped run, whose bytes could otherwise stay in a new table. */
export function removeDrafts(folder: string): void {
  const drafts = fs.readdirSync(folder).filter((name) => name.endsWith(`.table${DRAFT}`));
  for (const name of drafts) fs.rmSync(join(folder, name));
}
