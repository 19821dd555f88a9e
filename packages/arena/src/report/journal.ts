import * as fs from "node:fs";
import { ContestError } from "../errors";
import type { PlayedGame } from "../workers/job";

const NEWLINE = 10;

/** Reads `games.jsonl`. A last line that a kill or a full disk cut short is dropped. */
export async function* readJournal(
  path: string,
  names: readonly string[],
): AsyncGenerator<{ game: PlayedGame; line: number }> {
  let rest: Buffer = Buffer.alloc(0);
  let whole = 0;
  let line = 0;
  for await (const chunk of fs.createReadStream(path)) {
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      const text = rest.toString("utf8", 0, end).trim();
      const game = parse(text, names);
      line++;
      if (game) yield { game, line };
      else if (text !== "") throw damaged(path, line);
      rest = rest.subarray(end + 1);
      whole += end + 1;
    }
  }
  if (rest.length === 0) return;
  // An editor may have dropped only the newline.
  const game = parse(rest.toString().trim(), names);
  if (game) fs.appendFileSync(path, "\n");
  else fs.truncateSync(path, whole);
  if (game) yield { game, line: line + 1 };
}

export function damaged(path: string, line?: number): ContestError {
  const where = line === undefined ? "" : ` at line ${line}`;
  return new ContestError(`${path} is damaged${where}, so the contest cannot go on.`);
}

/**
 * Format 1 wrote a forfeit's scores as words, which stood for the extremes of the whole contest.
 * This gives them their numbers, so that the games played then keep their results.
 */
export async function readStandIns(
  path: string,
  names: readonly string[],
): Promise<Map<unknown, number>> {
  let [lowest, highest] = [Infinity, -Infinity];
  for await (const { game } of readJournal(path, names)) {
    lowest = Math.min(lowest, game.range?.[0] ?? Infinity);
    highest = Math.max(highest, game.range?.[1] ?? -Infinity);
  }
  return new Map(lowest > highest ? [] : Object.entries({ lowest: lowest - 1, highest }));
}

function parse(text: string, names: readonly string[]): PlayedGame | undefined {
  try {
    const game: PlayedGame = JSON.parse(text);
    const isWhole = game.outcome && [game.scores, game.effort, game.forfeits].every(Array.isArray);
    return isWhole && game.names.every((name) => names.includes(name)) ? game : undefined;
  } catch {
    return undefined;
  }
}
