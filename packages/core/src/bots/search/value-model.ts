import { addFeatures } from "./fingerprint";

/** The share of a playout's surprise that is still credited, in case the model is blind to its cause. */
const RESIDUAL = 0.2;
/** A feature's step is one over this at first, and shrinks by the second figure with each use. */
const FIRST_DIVISOR = 2;
const DIVISOR_GROWTH = 0.03;

interface Feature {
  uses: number;
  readonly weights: number[];
}

/**
 * Learns, during one search, what public positions are worth: a weight for each value in a view,
 * such as "seat 2 has four dice". A long playout ends mostly by luck, and the model's forecast from
 * its first steps averages that luck out.
 */
export class ValueModel {
  readonly #features = new Map<number, Feature>();

  /**
   * Learns that a playout through the view ended with `values`, and returns them with most of the
   * luck taken out.
   *
   * @param means - What each seat gets on average.
   */
  smooth(view: unknown, values: readonly number[], means: readonly number[]): number[] {
    const hashes: number[] = [];
    addFeatures(0, view, hashes);
    const features = hashes.map((hash) => this.#use(hash));
    return means.map((mean, seat) => {
      let forecast = mean;
      for (const { weights } of features) forecast += weights[seat] ?? 0;
      const surprise = (values[seat] as number) - forecast;
      for (const { weights, uses } of features) {
        const divisor = features.length * (FIRST_DIVISOR + DIVISOR_GROWTH * uses);
        weights[seat] = (weights[seat] ?? 0) + surprise / divisor;
      }
      return forecast + RESIDUAL * surprise;
    });
  }

  #use(hash: number): Feature {
    let feature = this.#features.get(hash);
    if (!feature) {
      feature = { uses: 0, weights: [] };
      this.#features.set(hash, feature);
    }
    feature.uses++;
    return feature;
  }
}
