import { existsSync, readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import type { GameTypes } from "@games/core";
import { assertWritable, OWNER_ONLY, replaceFile, withFileErrors } from "@games/system";
import type { Host } from "@games/table";
import type { Catalog } from "../catalog";
import type { GameEntry } from "../entry";
import { Failure, isFailure } from "../errors";
import { onExit } from "../terminal/exit";
import { openRecord } from "./record-file";

/** How long the changes of a fast game may gather. */
const GATHER_MS = 500;

/** Another process has written the file. */
class Conflict extends Error {}

/** A file that keeps a game's record, and never loses what another process has written there. */
export class SaveFile {
  /** Where the record is: beside the file that was named, if another game has taken that one. */
  path: string;
  /** What the file held when this process last read or wrote it. */
  #known: string;
  readonly #named: string;
  #hasWritten = false;

  /** Refuses a path that cannot be written, or that holds no saved game of the catalog or of `game`. */
  constructor(path: string, catalog: Catalog, game?: GameEntry) {
    assertWritable(path);
    const opens = (as?: GameEntry): boolean => {
      try {
        return Boolean(openRecord(path, catalog, as));
      } catch {
        return false;
      }
    };
    this.path = path;
    this.#named = path;
    if (hasContents(path) && !opens(game) && !opens()) {
      throw new Failure(
        `Will not save over ${path}: it holds something other than a saved game that this release can open.`,
      );
    }
    this.#known = contentsOf(path);
  }

  /** A rematch, or another game from a menu, must not replace the last one, so it goes beside it. */
  beginGame(warn: (message: string) => void): void {
    if (!this.#hasWritten) return;
    this.#hasWritten = false;
    this.path = freePathBeside(this.#named);
    warn(`This game is saved in ${this.path}.`);
  }

  /** @param warn - Hears if the record has to go to another file. */
  write(record: unknown, warn: (message: string) => void): void {
    const text = `${JSON.stringify(record)}\n`;
    const path = this.path;
    const contents = (): string => {
      if (["", this.#known].includes(contentsOf(path))) return text;
      throw new Conflict();
    };
    try {
      replaceFile(path, contents, OWNER_ONLY);
      this.#known = text;
      this.#hasWritten = true;
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      this.path = freePathBeside(this.#named);
      warn(`Another game has changed ${path}, so this one is saved in ${this.path}.`);
      this.write(record, warn);
    }
  }

  /**
   * Saves at once, and then after each change until the process ends. A write that fails later is
   * a warning: the game goes on, and so do the attempts.
   *
   * @param isFast - Whether steps come so quickly that several should share a write.
   * @returns How to stop, which tells whether the file then holds the whole game.
   */
  follow(host: Host<GameTypes>, isFast: boolean, warn: (message: string) => void): () => boolean {
    this.write(host.record(), warn);
    let timer: NodeJS.Timeout | undefined;
    let hasFailed = false;
    const catchUp = (): void => {
      clearTimeout(timer);
      timer = undefined;
      const record = host.record();
      try {
        if (`${JSON.stringify(record)}\n` !== this.#known) this.write(record, warn);
        hasFailed = false;
      } catch (error) {
        if (!isFailure(error)) throw error;
        if (!hasFailed) warn(error.message);
        hasFailed = true;
      }
    };
    const gather = (): void => {
      timer ??= setTimeout(catchUp, GATHER_MS);
    };
    const unsubscribe = host.subscribe(isFast ? gather : catchUp);
    const forgetExit = onExit(catchUp);
    return () => {
      unsubscribe();
      forgetExit();
      catchUp();
      return !hasFailed;
    };
  }
}

function hasContents(path: string): boolean {
  return Boolean(statSync(path, { throwIfNoEntry: false })?.size);
}

function contentsOf(path: string): string {
  return withFileErrors(`read ${path}`, () =>
    hasContents(path) ? readFileSync(path, "utf8") : "",
  );
}

/** `game-2.json` for `game.json`, or the next number that is free. */
function freePathBeside(path: string, number = 2): string {
  const extension = extname(path);
  const other = `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
  return existsSync(other) ? freePathBeside(path, number + 1) : other;
}
