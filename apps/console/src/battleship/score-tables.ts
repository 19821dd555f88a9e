import {
  battleshipModes,
  battleshipPresets,
  type HighScores,
  type PresetName,
  rankScores,
  type Score,
} from "@games/battleship";
import { ink, paint } from "@games/cli/internal/terminal";
import { safe, table } from "@games/cli/internal/text";
import { capitalize } from "@games/common/wording";

/** How many scores of each table are shown, where there is room. */
export const SCORES_SHOWN = 10;

type TableKey = Pick<Score, "preset" | "mode">;

/** Each preset and mode that has a score, with its scores in order. */
export function rankedTables(scores: HighScores): (TableKey & { scores: Score[] })[] {
  return (Object.keys(battleshipPresets) as PresetName[])
    .flatMap((preset) =>
      battleshipModes.map((mode) => ({ preset, mode, scores: rankScores(scores, preset, mode) })),
    )
    .filter((ranked) => ranked.scores.length > 0);
}

/** The best `most` of every table. */
export function drawScores(scores: HighScores, most: number): string[] {
  const tables = rankedTables(scores);
  if (tables.length === 0) return ["No high scores yet. Win a game of Battleship to set one."];
  if (most > 1) return tables.flatMap((key) => ["", ...drawScoreTable(scores, key, most)]).slice(1);
  const leaders = tables.flatMap(({ scores }) => scores.slice(0, 1));
  const rows = leaders.map((best) => [titleOf(best), ...cellsOf(best)]);
  return table([["Table", "Leader", "Shots"], ...rows], "llrl");
}

/** The best `most` of one preset and mode, under the table's title. */
export function drawScoreTable(
  scores: HighScores,
  key: TableKey,
  most: number,
  highlightedRank?: number | null,
): string[] {
  const best = rankScores(scores, key.preset, key.mode).slice(0, most);
  const rows = best.map((score, index) => [String(index + 1), ...cellsOf(score)]);
  const lines = table([["#", "Name", "Shots"], ...rows], "rlrl");
  return [
    paint.bold(titleOf(key)),
    ...lines.map((line, rank) => (rank === highlightedRank ? ink.accent.bold(line) : line)),
  ];
}

function cellsOf({ name, shots, hints, chosenSeed }: Score): string[] {
  const help = [hints && "hints", chosenSeed && "a chosen seed"].filter(Boolean).join(" and ");
  return [safe(name), String(shots), help && paint.dim(`with ${help}`)];
}

function titleOf({ preset, mode }: TableKey): string {
  return `${capitalize(preset)}, ${mode}`;
}
