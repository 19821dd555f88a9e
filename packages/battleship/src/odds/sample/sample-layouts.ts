import type { Rng } from "@games/core";
import { xOf, yOf } from "../../notation/cells";
import { imageOf, MIRROR_X, MIRROR_Y, TRANSPOSE } from "../../notation/symmetry";
import { blankSquares, type Estimate, type Evidence } from "../evidence";
import { findLayout } from "../positions";
import { batchMeans, type Progress, summarise } from "./batch-means";
import { GroupPlaces, placeOf, type Sampler } from "./group-places";
import { explain, LayoutDraws } from "./layout-draws";
import { LayoutWalk } from "./layout-walk";

/** Of this many standard errors, one square in 150,000 is further out. */
const STANDARD_ERRORS = 4.5;
/** Enough batches of each sample to trust the estimate of the error, and to give one at all. */
const TRUSTED_BATCHES = 16;
const FEWEST_BATCHES = 4;
/** Bounds the time, as the number of rounds times the number of ships. */
const WORK_LIMIT = 4e6;

/**
 * Estimates the odds to within `tolerance`, unless time is up first. It takes two samples side by
 * side, which must agree.
 */
export function sampleLayouts(
  evidence: Evidence,
  rng: Rng,
  tolerance: number,
  isTimeUp: () => boolean = () => false,
): Estimate {
  const groups = evidence.groups.map((group) => new GroupPlaces(group, evidence));
  const fleet = groups.flatMap((group) => new Array<GroupPlaces>(group.size).fill(group));
  const [first, second] = makeSamplers(evidence.hits, fleet, rng).map((sampler) =>
    batchMeans((rounds) => sharesOf(evidence, groups, sampler.sample(rounds))),
  );
  while (first && second) {
    const [one, other] = [first.next().value, second.next().value];
    const isSpent = isTimeUp() || 2 * one.rounds * fleet.length >= WORK_LIMIT;
    if (!isSpent && (one.batches.length < TRUSTED_BATCHES || !one.hasNewBatch)) continue;
    const estimate = combine(one, other);
    if (!isSpent && estimate.error > tolerance) continue;
    // A hit is certain, and a sum of shares would be out in its last digit.
    for (const hit of evidence.hits) estimate.odds[hit] = 1;
    return estimate;
  }
  return { odds: blankSquares(evidence.options), error: 1, layouts: null };
}

/** Weighted draws where they work, or else two walks; or none, if no layout is found. */
function makeSamplers(hits: readonly number[], fleet: readonly GroupPlaces[], rng: Rng): Sampler[] {
  const explanations = explain(hits, fleet);
  if (explanations?.length === 0) return [];
  // With one explanation, as before the first hit, a walk has no such noise and is the quicker.
  const draws = explanations && explanations.length > 1 ? new LayoutDraws(explanations, rng) : null;
  if (draws?.isEffective()) return [draws, draws];
  const choices = fleet.map(({ positions }) => positions);
  const start = findLayout(choices, hits, rng);
  if (!start) return [];
  // Starting apart, a walk that is stuck cannot pass for one that has settled.
  return [start, findLayout(choices, hits, rng) ?? start].map(
    (layout) => new LayoutWalk(fleet, layout.map(placeOf), hits, rng),
  );
}

/** Collects the credit for each square, as a share of the whole weight. */
function sharesOf(evidence: Evidence, groups: readonly GroupPlaces[], whole: number): Float64Array {
  const { options, shots } = evidence;
  const credits = blankSquares(options);
  for (const group of groups) group.collect(credits);
  const shares = credits.map((credit) => credit / whole);
  if (shots.length > 0) return shares;
  // Before the first shot, a layout's mirror images are as likely as itself, so it counts as several.
  const { width, height } = options;
  const blend = (shares: Float64Array, mirror: number): Float64Array =>
    shares.map((share, square) => {
      if (xOf(square) >= width || yOf(square) >= height) return 0;
      return (share + (shares[imageOf(square, mirror, options)] as number)) / 2;
    });
  return [MIRROR_X, MIRROR_Y, ...(width === height ? [TRANSPOSE] : [])].reduce(blend, shares);
}

function combine(first: Progress, second: Progress): Estimate {
  const [one, other] = [summarise(first), summarise(second)];
  let error = first.batches.length < FEWEST_BATCHES ? 1 : 0;
  const odds = one.means.map((mean, square) => {
    const otherMean = other.means[square] as number;
    const variance = ((one.variances[square] as number) + (other.variances[square] as number)) / 4;
    error = Math.max(error, STANDARD_ERRORS * Math.sqrt(variance), Math.abs(mean - otherMean) / 2);
    return (mean + otherMean) / 2;
  });
  return { odds, error: Math.min(1, error), layouts: null };
}
