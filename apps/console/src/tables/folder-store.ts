import {
  closeSync,
  constants,
  fsyncSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import type { TableStore } from "@games/moonchess";

const DRAFT = ".part";

/** Keeps Moonchess's tables as files in a folder. A file that is read stays open until it is sized anew. */
export function folderStore(folder: string): TableStore {
  const opened = new Map<string, number>();
  const withDraft = (name: string, use: (file: number) => void): void => {
    const file = openSync(join(folder, name + DRAFT), constants.O_WRONLY | constants.O_CREAT);
    try {
      use(file);
    } finally {
      closeSync(file);
    }
  };
  return {
    size(name): number | null {
      // Another thread may have replaced the file, to repair it.
      const file = opened.get(name);
      if (file !== undefined) closeSync(file);
      opened.delete(name);
      return statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? null;
    },
    read(name, offset, bytes): void {
      const file = opened.get(name) ?? openSync(join(folder, name), "r");
      opened.set(name, file);
      // What a file has lost since it was opened reads as zeros, which fail their checksum.
      bytes.fill(0, readSync(file, bytes, 0, bytes.length, offset));
    },
    write: (name, offset, bytes) =>
      withDraft(name, (file) => {
        // On a full disk a write is short, and only the next one fails.
        for (let done = 0; done < bytes.length; ) {
          done += writeSync(file, bytes, done, bytes.length - done, offset + done);
        }
      }),
    finish(name): void {
      withDraft(name, fsyncSync);
      renameSync(join(folder, name + DRAFT), join(folder, name));
    },
  };
}

/** Removes the drafts of a stopped run, whose bytes could otherwise stay in a new table. */
export function removeDrafts(folder: string): void {
  const drafts = readdirSync(folder).filter((name) => name.endsWith(`.table${DRAFT}`));
  for (const name of drafts) rmSync(join(folder, name));
}
