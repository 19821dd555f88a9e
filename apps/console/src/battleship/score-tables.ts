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

/** The scores in order, for each preset and mode that has any. */
export function rankedTables(scores: HighScores): Score[][] {
  return (Object.keys(battleshipPresets) as PresetName[])
    .flatMap((preset) => battleshipModes.map((mode) => rankScores(scores, preset, mode)))
    .filter((ranked) => ranked.length > 0);
}

/** The best `most` of every table. */
export function drawScores(scores: HighScores, most: number): string[] {
  const leaders = rankedTables(scores).flatMap((ranked) => ranked.slice(0, 1));
  if (leaders.length === 0) return ["No high scores yet. Win a game of Battleship to set one."];
  if (most > 1) return leaders.flatMap((best) => ["", ...drawTableOf(best, scores, most)]).slice(1);
  const rows = leaders.map((best) => [titleOf(best), ...cellsOf(best)]);
  return table([["Table", "Leader", "Shots"], ...rows], "llrl");
}

/** The best `most` of a score's preset and mode, with the place `marked` in colour. */
export function drawTableOf(one: Score, all: HighScores, most: number, marked = -1): string[] {
  const best = rankScores(all, one.preset, one.mode).slice(0, most);
  const rows = best.map((score, index) => [String(index + 1), ...cellsOf(score)]);
  const lines = table([["#", "Name", "Shots"], ...rows], "rlrl");
  const shown = lines.map((line, rank) => (rank === marked ? ink.accent.bold(line) : line));
  return [paint.bold(titleOf(one)), ...shown];
}

function cellsOf({ name, shots, hints, chosenSeed }: Score): string[] {
  const help = [hints && "hints", chosenSeed && "a chosen seed"].filter(Boolean).join(" and ");
  return [safe(name), String(shots), help && paint.dim(`with ${help}`)];
}

function titleOf({ preset, mode }: Score): string {
  return `${capitalize(preset)}, ${mode}`;
}
