import { ScoreFile } from "../battleship/score-file";
import { drawScores, rankedTables } from "../battleship/score-tables";
import { print, printJson } from "../terminal/output";

const SHOWN = 10;

export function scores({ json }: { json?: boolean }): void {
  const stored = new ScoreFile().read();
  if (json) printJson({ ...stored, scores: rankedTables(stored).flatMap((table) => table.scores) });
  else print(drawScores(stored, SHOWN));
}
