import type { Rng } from "@games/core";
import { Clearance } from "../../board/clearance";
import { blankSquares, type Evidence } from "../evidence";
import type { Explanation } from "./explanations";
import type { GroupPlaces, Place } from "./group-places";

/** A round is several draws, since a mean of only a few weighted ones would be biased. */
const DRAWS_A_ROUND = 4;
const TRIAL_DRAWS = 256;
/** The least effective sample size, as a share of the draws, at which they beat a walk. */
const LEAST_EFFECTIVE_SHARE = 0.2;

/**
 * Independent, weighted layouts (sequential importance sampling). Each starts from an explanation of
 * the hits, and lays the other ships one by one where there is room. Its weight is how much room
 * they had. Every explanation gets its fair number of draws, so the greatest source of noise in a
 * walk, which ship lies on which hit, is gone. On a crowded board, though, a few draws outweigh all.
 */
export class LayoutDraws {
  readonly #evidence: Evidence;
  readonly #groups: readonly GroupPlaces[];
  readonly #explanations: readonly Explanation[];
  readonly #rng: Rng;
  readonly #clearance: Clearance;
  /** Where the free ships of the latest draw lie. */
  readonly #places: Place[] = [];

  constructor(
    evidence: Evidence,
    groups: readonly GroupPlaces[],
    explanations: readonly Explanation[],
    rng: Rng,
  ) {
    this.#evidence = evidence;
    this.#groups = groups;
    this.#explanations = explanations;
    this.#rng = rng;
    this.#clearance = new Clearance(evidence.options);
  }

  /** Whether the weights of a trial are even enough. */
  isEffective(): boolean {
    const weights = this.#spread(TRIAL_DRAWS).map((explanation) => this.#lay(explanation));
    const sum = weights.reduce((total, weight) => total + weight, 0);
    return (sum / Math.hypot(...weights)) ** 2 >= LEAST_EFFECTIVE_SHARE * TRIAL_DRAWS;
  }

  /** Makes so many rounds of draws, and gives the share of their weight with a ship on each square. */
  sample(rounds: number): Float64Array {
    let total = 0;
    for (const explanation of this.#spread(rounds * DRAWS_A_ROUND)) {
      const weight = this.#lay(explanation);
      if (weight === 0) continue;
      total += weight;
      for (const { group, place } of explanation.laid) group.credit(place, weight);
      explanation.free.forEach((group, ship) => {
        group.resample(this.#places[ship] as Place, weight, this.#clearance, this.#rng);
      });
    }
    const weights = blankSquares(this.#evidence.options);
    for (const group of this.#groups) group.collect(weights);
    return weights.map((weight) => weight / total);
  }

  /** So many explanations, each as often as its weight calls for: picked at even steps through them. */
  #spread(draws: number): Explanation[] {
    const step = this.#explanations.reduce((sum, { weight }) => sum + weight, 0) / draws;
    const picked: Explanation[] = [];
    let ahead = this.#rng.float() * step;
    for (const explanation of this.#explanations) {
      for (ahead -= explanation.weight; ahead < 0; ahead += step) picked.push(explanation);
    }
    return picked;
  }

  /** Lays a whole fleet, and gives its weight: 0 if some ship had no room. */
  #lay({ laid, free }: Explanation): number {
    const clearance = this.#clearance;
    clearance.clear();
    for (const { group, place } of laid) clearance.toggle(place.placement, group.length);
    let weight = 1;
    for (let ship = 0; ship < free.length; ship++) {
      const group = free[ship] as GroupPlaces;
      const count = group.findUnhit(clearance);
      if (count === 0) return 0;
      weight *= count / group.unhit.length;
      const place = group.found(this.#rng.int(count));
      clearance.toggle(place.placement, group.length);
      this.#places[ship] = place;
    }
    return weight;
  }
}
