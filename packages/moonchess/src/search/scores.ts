/** The score of a win at the root. Each ply of distance takes one off. */
export const WIN = 8000;
/** Scores beyond this, either way, are forced wins; no estimate reaches it. */
export const DECISIVE = 7700;
export const INFINITE = 8100;
export const DEEPEST = 60;
/** Room for the deepest search, its extensions and its quiescence. */
export const MOST_PLIES = 128;

export function isDecisive(score: number): boolean {
  return score > DECISIVE || score < -DECISIVE;
}

/** Plies to the end that a decisive score stands for. */
export function distanceOf(score: number): number {
  return WIN - Math.abs(score);
}

/** Moves a decisive score's end `plies` further off. */
export function delay(score: number, plies: number): number {
  if (score > DECISIVE) return score - plies;
  return score < -DECISIVE ? score + plies : score;
}

/** The share of the point that a score promises. The weights are tuned to this scale. */
export function expectation(score: number): number {
  return 1 / (1 + Math.exp(-score / 50));
}
