import type { ExactValue } from "../tables/types";

/** The score of a win at the root. Each ply of distance takes one off. */
export const WIN = 8000;
/** Scores beyond this, either way, are forced wins; no estimate reaches it. */
export const DECISIVE = 7700;
/** The score of a win that the tables know of, less the plies to the capture that leads on. */
export const TABLE_WIN = 7500;
export const HIGHEST_ESTIMATE = 7000;
export const INFINITE = 8100;
/** In place of the score of a position that has yet to be searched. */
export const OPEN = 9999;
export const DEEPEST = 60;
/** Room for the deepest search, its extensions and its quiescence. */
export const MOST_PLIES = 128;

export const isDecisive = (score: number): boolean => score > DECISIVE || score < -DECISIVE;

/** Plies to the end that a decisive score stands for. */
export const distanceOf = (score: number): number => WIN - Math.abs(score);

/** Moves a decisive score's end `plies` further off. */
export const delay = (score: number, plies: number): number => {
  if (score > DECISIVE) return score - plies;
  return score < -DECISIVE ? score + plies : score;
};

export function tableScore({ result, plies }: ExactValue): number {
  if (plies === null) return 0;
  return result === "win" ? TABLE_WIN - plies : plies - TABLE_WIN;
}

/** The share of the point that a score promises. The weights are tuned to this scale. */
export function expectation(score: number): number {
  return 1 / (1 + Math.exp(-score / 50));
}
