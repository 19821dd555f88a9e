import type { Rng } from "@games/core";
import {
  type GroupPlaces,
  isBare,
  LINES,
  type Located,
  type Place,
  type Sampler,
} from "./group-places";

/** Bounds the search for explanations, in places tried. */
const WORK_LIMIT = 100_000;
/** A round is several draws, since a mean of only a few weighted ones would be biased. */
const DRAWS_A_ROUND = 4;
const TRIAL_DRAWS = 256;
/** The least effective sample size, as a share of the draws, at which they beat a walk. */
const LEAST_EFFECTIVE_SHARE = 0.2;

/** One way for some of the ships to cover all the hits. */
interface Explanation {
  readonly laid: readonly Located[];
  /** The group of each other ship, the longest first. */
  readonly free: readonly GroupPlaces[];
  /** In proportion to the layouts it would lead to, if the other ships never got in each other's way. */
  readonly weight: number;
}

/** Every explanation of the hits, with like ones side by side; or `null` if there are too many. */
export function explain(
  hits: readonly number[],
  fleet: readonly GroupPlaces[],
): Explanation[] | null {
  const claims = new Int32Array(LINES);
  const found: Explanation[] = [];
  let work = 0;

  function cover({ laid, free, weight }: Explanation): void {
    const hit = hits.find((hit) => isBare(claims, hit));
    if (hit === undefined) {
      if (free.every(({ unhit }) => unhit.length > 0)) found.push({ laid, free, weight });
      return;
    }
    for (const group of new Set(free)) {
      const ships = free.filter((other) => other === group).length;
      // Any of the like ships may lie here, and that one gives up its choice of other places.
      const factor = ships / Math.max(1, group.unhit.length);
      const rest = free.filter((_, index) => index !== free.indexOf(group));
      for (const at of group.over(hit)) {
        if (work++ > WORK_LIMIT) return;
        if (!group.isClear(claims, at)) continue;
        group.toggle(claims, at);
        cover({ laid: [...laid, { group, at }], free: rest, weight: weight * factor });
        group.toggle(claims, at);
      }
    }
  }

  cover({ laid: [], free: [...fleet].sort((a, b) => b.length - a.length), weight: 1 });
  return work > WORK_LIMIT ? null : found;
}

/**
 * Independent, weighted layouts (sequential importance sampling). Each starts from an explanation of
 * the hits, and lays the other ships one by one where there is room. Its weight is how much room
 * they had. Every explanation gets its fair number of draws, so the greatest source of noise in a
 * walk, which ship lies on which hit, is gone. On a crowded board, though, a few draws outweigh all.
 */
export class LayoutDraws implements Sampler {
  readonly #explanations: readonly Explanation[];
  readonly #rng: Rng;
  readonly #claims = new Int32Array(LINES);
  /** Where the free ships of the latest draw lie. */
  readonly #places: Place[] = [];

  constructor(explanations: readonly Explanation[], rng: Rng) {
    this.#explanations = explanations;
    this.#rng = rng;
  }

  /** Whether the weights of a trial are even enough. */
  isEffective(): boolean {
    const weights = this.#spread(TRIAL_DRAWS).map((explanation) => this.#lay(explanation));
    const sum = weights.reduce((total, weight) => total + weight, 0);
    return (sum / Math.hypot(...weights)) ** 2 >= LEAST_EFFECTIVE_SHARE * TRIAL_DRAWS;
  }

  sample(rounds: number): number {
    let total = 0;
    for (const explanation of this.#spread(rounds * DRAWS_A_ROUND)) {
      const weight = this.#lay(explanation);
      if (weight === 0) continue;
      total += weight;
      for (const { group, at } of explanation.laid) group.credit(at, weight);
      explanation.free.forEach((group, ship) => {
        group.resample(this.#claims, this.#places[ship] as Place, weight, this.#rng);
      });
    }
    return total;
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
    const claims = this.#claims.fill(0);
    for (const { group, at } of laid) group.toggle(claims, at);
    let weight = 1;
    for (let ship = 0; ship < free.length; ship++) {
      const group = free[ship] as GroupPlaces;
      const count = group.findUnhit(claims);
      if (count === 0) return 0;
      weight *= count / group.unhit.length;
      const place = group.found[this.#rng.int(count)] as Place;
      group.toggle(claims, place);
      this.#places[ship] = place;
    }
    return weight;
  }
}
