import { statSync } from "node:fs";
import { gameOfRecord } from "@games/common/records";
import { type GameTypes, replay, type Session } from "@games/core";
import { Failure } from "../errors";
import { OUR_GAMES } from "../our-games";
import { onExit } from "../terminal/exit";
import { readJsonFile, writeJsonFile } from "./json-files";
import { assertWritable } from "./replace-file";

/** Refuses a path that cannot be written, or whose file is not a saved game that this release opens. */
export function assertCanSave(path: string): void {
  assertWritable(path);
  if (!statSync(path, { throwIfNoEntry: false })?.size) return;
  try {
    readJsonFile(path, (json) => replay(OUR_GAMES[gameOfRecord(json)].rules, json));
  } catch {
    throw new Failure(
      `Will not save over ${path}: it holds something other than a saved game that this release can open.`,
    );
  }
}

/** Keeps a file up to date with a session, until it is closed or the process ends. */
export class SaveFile {
  readonly #write: () => void;
  readonly #warn: (message: string) => void;
  readonly #stops: (() => void)[];
  #timer: NodeJS.Timeout | undefined;
  #isBehind = false;
  #failure: Failure | undefined;

  /**
   * Saves at once, so that a bad path stops the game before it starts.
   *
   * @param withinMs - How long changes may gather. Without it, each is written as it happens.
   * @param warn - Hears of a write that fails later. The game goes on, and so do the attempts.
   */
  constructor(
    path: string,
    session: Session<GameTypes>,
    withinMs: number | undefined,
    warn: (message: string) => void,
  ) {
    this.#write = () => writeJsonFile(path, session.record());
    this.#warn = warn;
    this.#write();
    const onChange = (): void => {
      this.#isBehind = true;
      if (withinMs === undefined || session.outcome) this.#catchUp();
      else this.#timer ??= setTimeout(() => this.#catchUp(), withinMs);
    };
    this.#stops = [session.subscribe(onChange), onExit(() => this.#catchUp())];
  }

  /** Writes what is left. Returns whether the file now holds the whole game. */
  close(): boolean {
    for (const stop of this.#stops) stop();
    this.#catchUp();
    return !this.#isBehind;
  }

  #catchUp(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isBehind) return;
    try {
      this.#write();
      this.#isBehind = false;
      this.#failure = undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!this.#failure) this.#warn(error.message);
      this.#failure = error;
    }
  }
}
