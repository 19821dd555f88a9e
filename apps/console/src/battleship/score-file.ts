import { statSync } from "node:fs";
import { addScore, type HighScores, readHighScores, type Score } from "@games/battleship";
import { Failure, fileFailure } from "../errors";
import { dataPath, replaceDataFile } from "../files/data-folder";
import { readJsonFile } from "../files/json-files";

const NAME = "scores.json";

/** The stored high scores. It is synchronous, so that a score can be kept on the way out. */
export class ScoreFile {
  readonly #path = dataPath(NAME);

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
    let added: ReturnType<typeof addScore> | undefined;
    replaceDataFile(NAME, () => {
      added = addScore(this.read(), score);
      return added.highScores;
    });
    return added as ReturnType<typeof addScore>;
  }
}
