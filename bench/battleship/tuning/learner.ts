import type { Rng } from "@games/core";
import { featuresOf } from "../../../packages/battleship/src/bots/expert/features";
import type { Shortlist } from "../../../packages/battleship/src/bots/expert/shortlist";
import { WEIGHTS } from "../../../packages/battleship/src/bots/expert/weights";
import { dot, LeastSquares } from "./least-squares";

/** How many numbers describe a square. */
export const FEATURES = WEIGHTS[0]?.length as number;
/** Holds back the steps in a situation that a batch has seldom met. */
const CAUTION = 5000;

/** One situation's weights, and what the current batch has shown about them. */
class Policy {
  readonly weights: Float64Array;
  readonly #gradient = new Float64Array(FEATURES);
  /** The Fisher information, which makes the step independent of the features' scales. */
  readonly #fisher = new LeastSquares(FEATURES);
  #choices = 0;

  constructor(weights: readonly number[]) {
    this.weights = Float64Array.from(weights);
  }

  credit(contrast: Float64Array, shotsSaved: number): void {
    for (let feature = 0; feature < FEATURES; feature++) {
      (this.#gradient[feature] as number) += shotsSaved * (contrast[feature] as number);
    }
    if (this.#choices++ % 16 === 0) this.#fisher.add(contrast);
  }

  step(rate: number): void {
    if (this.#fisher.inputs >= 100) {
      const mean = this.#gradient.map((sum) => sum / (this.#choices + CAUTION));
      this.#fisher.solve(mean, 5e-5).forEach((change, feature) => {
        (this.weights[feature] as number) += rate * change;
      });
      this.#fisher.fade(0.8);
    }
    this.#gradient.fill(0);
    this.#choices = 0;
  }
}

/** A square that the learner picked, and how its features differ from those that it might have. */
export interface Choice {
  readonly square: number;
  readonly policy: Policy;
  readonly contrast: Float64Array | null;
}

/** The expert while it learns: it picks by the softmax of the squares' worth, not by the maximum. */
export class Learner {
  readonly policies: readonly Policy[];
  readonly #features = Array.from({ length: 100 }, () => new Float64Array(FEATURES));
  readonly #shares = new Float64Array(100);

  constructor(weights: readonly (readonly number[])[]) {
    this.policies = weights.map((row) => new Policy(row));
  }

  /** Picks from the list. If there was a choice, `contrast` is filled and handed back. */
  choose(list: Shortlist, rng: Rng, contrast: Float64Array): Choice {
    const policy = this.policies[list.situation] as Policy;
    if (list.length === 1) return { square: list.squares[0] as number, policy, contrast: null };
    const shares = this.#shares;
    let most = -Infinity;
    for (let index = 0; index < list.length; index++) {
      const features = this.#features[index] as Float64Array;
      features.set(featuresOf(list, list.squares[index] as number));
      shares[index] = dot(policy.weights, features);
      most = Math.max(most, shares[index] as number);
    }
    let total = 0;
    for (let index = 0; index < list.length; index++) {
      const behind = (shares[index] as number) - most;
      shares[index] = behind < -7 ? 0 : Math.exp(behind);
      total += shares[index] as number;
    }
    let pick = 0;
    for (let left = rng.float() * total; pick < list.length - 1; pick++) {
      left -= shares[pick] as number;
      if (left < 0) break;
    }
    contrast.set(this.#features[pick] as Float64Array);
    for (let index = 0; index < list.length; index++) {
      const share = (shares[index] as number) / total;
      const features = this.#features[index] as Float64Array;
      for (let feature = 0; share > 0 && feature < FEATURES; feature++) {
        (contrast[feature] as number) -= share * (features[feature] as number);
      }
    }
    return { square: list.squares[pick] as number, policy, contrast };
  }
}
