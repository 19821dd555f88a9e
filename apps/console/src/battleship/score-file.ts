import { mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { addScore, type HighScores, readHighScores, type Score } from "@games/battleship";
import envPaths from "env-paths";
import { lockSync } from "proper-lockfile";
import { Failure } from "../errors";
import { fileFailure, readJsonFile, writeJsonFile } from "../files/json-files";

/** A lock older than this was left by a killed process. */
const STALE_MS = 5000;
const RETRY_MS = 20;

/** The stored high scores. It is synchronous, so that a score can be kept on the way out. */
export class ScoreFile {
  readonly #path = join(
    process.env.GAMES_HOME || envPaths("games", { suffix: "" }).data,
    "scores.json",
  );

  /** @throws A {@link Failure}, if the file is damaged or of a newer format. */
  read(): HighScores {
    try {
      if (!statSync(this.#path, { throwIfNoEntry: false })) return readHighScores();
      return readJsonFile(this.#path, readHighScores);
    } catch (error) {
      const failure = fileFailure(`Cannot read ${this.#path}`, error);
      if (!(failure instanceof Failure)) throw failure;
      throw new Failure(
        `${failure.message} It is kept as it is: move it away to start new high scores.`,
      );
    }
  }

  /** Reads, adds and writes under a lock, so that two games that end at once both count. */
  add(score: Score): ReturnType<typeof addScore> {
    const unlock = this.#lock();
    try {
      const added = addScore(this.read(), score);
      writeJsonFile(this.#path, added.highScores);
      return added;
    } finally {
      unlock();
    }
  }

  #lock(): () => void {
    for (let waited = 0; ; waited += RETRY_MS) {
      try {
        mkdirSync(dirname(this.#path), { recursive: true });
        return lockSync(this.#path, { realpath: false, stale: STALE_MS });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ELOCKED") {
          throw fileFailure(`Cannot write ${this.#path}`, error);
        }
        if (waited > 3 * STALE_MS)
          throw new Failure(`Cannot write ${this.#path}: it stays locked.`);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
      }
    }
  }
}
