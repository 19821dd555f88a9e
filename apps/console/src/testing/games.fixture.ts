// Short games whose outcomes follow from the rules.

/** The standard fleet, each ship at the left of every other row. */
export const FLEET = ["A1 across", "A3 across", "A5 across", "A7 across", "A9 across"];

/** The 15 squares of that fleet. */
export const HITS = [5, 4, 3, 2, 1].flatMap((length, ship) =>
  [..."ABCDE".slice(0, length)].map((column) => `${column}${2 * ship + 1}`),
);

/** Twenty squares that it does not cover. */
export const MISSES = [..."JI"].flatMap((column) =>
  Array.from({ length: 10 }, (_, row) => `${column}${row + 1}`),
);

/** Two people place that fleet, and Player 1 sinks it after wasting some shots. */
export function battle(wasted = 0) {
  const shots = [...MISSES.slice(0, wasted), ...HITS];
  return [...FLEET, ...FLEET, ...shots.flatMap((shot, turn) => [shot, MISSES[turn]]).slice(0, -1)];
}

/** The Sun goes to e5, and the Star on a5 has no box left. */
export const MATE_IN_ONE = "k4/5/1K3/5/4S w";

/** Two Suns step out and back twice, so the start position comes for the third time. */
export const REPETITION = ["a1b1", "a5b5", "b1a1", "b5a5", "a1b1", "a5b5", "b1a1", "b5a5"];
