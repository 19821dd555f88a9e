import type { Rng } from "@games/core";
import type { Evidence } from "../evidence";
import { findLayout } from "../find-layout";
import { BatchMeans, type Sampler } from "./batch-means";
import { explain } from "./explanations";
import { GroupPlaces } from "./group-places";
import { LayoutDraws } from "./layout-draws";
import { LayoutWalk } from "./layout-walk";
import { withMirrorImages } from "./mirror-images";

/** Of this many standard errors, one square in 150,000 is further out. */
const STANDARD_ERRORS = 4.5;
/** Enough batches of each sample to trust the estimate of the error, and to give one at all. */
const TRUSTED_BATCHES = 16;
const FEWEST_BATCHES = 4;
/** Bounds the time, as the number of rounds times the number of ships. */
const WORK_LIMIT = 4e6;

/** The chance of a ship on each square by its code, and how far out any of them may be. */
export interface Estimate {
  readonly odds: Float64Array;
  readonly error: number;
}

/**
 * Estimates the odds to within `tolerance`, unless time is up first. It gives `null` if it finds no
 * layout. It takes two samples side by side, which must agree.
 */
export function sampleLayouts(
  evidence: Evidence,
  rng: Rng,
  tolerance: number,
  isTimeUp: () => boolean = () => false,
): Estimate | null {
  const samplers = makeSamplers(evidence, rng);
  if (!samplers) return null;
  const batch = (sampler: Sampler): BatchMeans =>
    new BatchMeans(evidence.isBlank ? withMirrorImages(sampler, evidence.options) : sampler);
  const [first, second] = [batch(samplers[0]), batch(samplers[1])];
  const ships = evidence.options.fleet.length;
  for (;;) {
    first.advance();
    second.advance();
    const isSpent = isTimeUp() || 2 * first.rounds * ships >= WORK_LIMIT;
    if (!isSpent && (first.batches < TRUSTED_BATCHES || !first.hasNewBatch)) continue;
    const estimate = combine(first, second);
    if (!isSpent && estimate.error > tolerance) continue;
    // A hit is certain, and a sum of shares would be out in its last digit.
    for (const hit of evidence.hits) estimate.odds[hit] = 1;
    return estimate;
  }
}

/** Weighted draws where they work, or else two walks. */
function makeSamplers(evidence: Evidence, rng: Rng): [Sampler, Sampler] | null {
  const isHit = new Set(evidence.hits);
  const groups = evidence.groups.map((group) => new GroupPlaces(group, isHit));
  const explanations = explain(evidence, groups);
  if (explanations?.length === 0) return null;
  // With one explanation, as before the first hit, a walk has no such noise and is the quicker.
  const draws =
    explanations && explanations.length > 1
      ? new LayoutDraws(evidence, groups, explanations, rng)
      : null;
  if (draws?.isEffective()) return [draws, draws];
  const choices = evidence.groups.flatMap(({ size, positions }) =>
    Array.from({ length: size }, () => positions),
  );
  const start = findLayout(choices, evidence.hits, rng);
  if (!start) return null;
  // Starting apart, a walk that is stuck cannot pass for one that has settled.
  const otherStart = findLayout(choices, evidence.hits, rng) ?? start;
  return [
    new LayoutWalk(evidence, groups, start, rng),
    new LayoutWalk(evidence, groups, otherStart, rng),
  ];
}

function combine(first: BatchMeans, second: BatchMeans): Estimate {
  const [one, other] = [first.summarise(), second.summarise()];
  let error = first.batches < FEWEST_BATCHES ? 1 : 0;
  const odds = one.means.map((mean, square) => {
    const otherMean = other.means[square] as number;
    const variance = ((one.variances[square] as number) + (other.variances[square] as number)) / 4;
    error = Math.max(error, STANDARD_ERRORS * Math.sqrt(variance), Math.abs(mean - otherMean) / 2);
    return (mean + otherMean) / 2;
  });
  return { odds, error: Math.min(1, error) };
}
