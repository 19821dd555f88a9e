// The stored high scores. All is synchronous, so that a score can be kept on the way out.
import { statSync } from "node:fs";
import { addScore, type HighScores, readHighScores, type Score } from "@games/battleship";
import {
  dataPath,
  Failure,
  fileFailure,
  readJsonFile,
  replaceDataFile,
} from "@games/cli/internal/commands";

const NAME = "scores.json";

/** @throws A {@link Failure}, if the file is damaged or of a newer format. */
export function readScores(): HighScores {
  const path = dataPath(NAME);
  try {
    if (!statSync(path, { throwIfNoEntry: false })) return readHighScores();
    return readJsonFile(path, readHighScores);
  } catch (error) {
    const failure = fileFailure(`Cannot read ${path}`, error);
    if (!(failure instanceof Failure)) throw failure;
    throw new Failure(
      `${failure.message} It is kept as it is: move it away to start new high scores.`,
    );
  }
}

/** Reads, adds and writes under a lock, so that two games that end at once both count. */
export function storeScore(score: Score): ReturnType<typeof addScore> {
  let added: ReturnType<typeof addScore> | undefined;
  replaceDataFile(NAME, () => {
    added = addScore(readScores(), score);
    return added.highScores;
  });
  return added as ReturnType<typeof addScore>;
}
