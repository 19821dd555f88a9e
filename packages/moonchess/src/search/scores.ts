/** The score of a win at the root. Each ply of distance takes one off. */
export const WIN = 8000;
/** Scores beyond this, either way, are forced wins; no estimate reaches it. */
export const DECISIVE = 7700;
export const INFINITE = 8100;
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

/** The share of the point that a score promises. The weights are tuned to this scale. */
export function expectation(score: number): number {
  return 1 / (1 + Math.exp(-score / 50));
}
