import {
  closeSync,
  constants,
  fsyncSync,
  openSync,
  readSync,
  renameSync,
  statSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import type { TableStore } from "@games/moonchess";

const DRAFT = ".part";

/** Keeps Moonchess's tables as files in a folder. A file that is read stays open. */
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
    size: (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? null,
    read(name, offset, bytes): void {
      const file = opened.get(name) ?? openSync(join(folder, name), "r");
      opened.set(name, file);
      if (readSync(file, bytes, 0, bytes.length, offset) < bytes.length) {
        throw new Error(`${join(folder, name)} is cut short.`);
      }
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
