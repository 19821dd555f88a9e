import { ScoreFile } from "../battleship/score-file";
import { drawScores, rankedTables } from "../battleship/score-tables";
import { print, printJson } from "../terminal/output";

const SHOWN = 10;

/** `games scores`: the top of each table, or all the scores as JSON. */
export function scores({ json }: { json?: boolean }): void {
  const stored = new ScoreFile().read();
  if (json) printJson({ ...stored, scores: rankedTables(stored).flatMap((table) => table.scores) });
  else print(drawScores(stored, SHOWN));
}
