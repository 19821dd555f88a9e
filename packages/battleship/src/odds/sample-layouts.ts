import type { Rng } from "@games/core";
import { blankSquares, type Evidence, type Tally } from "./evidence";
import { findLayout } from "./find-layout";
import { LayoutWalk } from "./layout-walk";

/** The standard error to reach on every square: 0.005 is four and a half of these. */
const TOLERANCE = 0.0011;
const ROUNDS_A_STRETCH = 5000;
/** Enough to trust the estimate of the error. */
const FEWEST_STRETCHES = 24;
/** Bounds the time, as a number of rounds times the number of ships. */
const WORK_LIMIT = 2.5e7;

/**
 * Estimates the share of layouts with a ship on each square, or gives `null` if it finds no layout.
 * It walks until the stretches of the walk agree well enough.
 */
export function sampleLayouts(evidence: Evidence, rng: Rng, tolerance = TOLERANCE): Tally | null {
  const berths = evidence.squadrons.flatMap(({ size, berths }) =>
    Array.from({ length: size }, () => berths),
  );
  const start = findLayout(berths, evidence.hits, rng);
  if (!start) return null;
  const walk = new LayoutWalk(evidence, start, rng);
  // The first stretch only serves to forget the start.
  walk.walk(ROUNDS_A_STRETCH);
  const occupied = blankSquares(evidence.options);
  const sumsOfSquares = blankSquares(evidence.options);
  for (let stretches = 1; ; stretches++) {
    let variance = 0;
    walk.walk(ROUNDS_A_STRETCH).forEach((share, square) => {
      (occupied[square] as number) += share;
      (sumsOfSquares[square] as number) += share * share;
      const mean = (occupied[square] as number) / stretches;
      variance = Math.max(variance, (sumsOfSquares[square] as number) / stretches - mean * mean);
    });
    const settled = stretches >= FEWEST_STRETCHES && variance <= tolerance ** 2 * (stretches - 1);
    if (settled || stretches * ROUNDS_A_STRETCH * berths.length >= WORK_LIMIT)
      return { layouts: stretches, occupied };
  }
}
