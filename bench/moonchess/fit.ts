import type { Rng } from "@games/core";
import { readGame } from "../../packages/moonchess/src/moves/game-state";
import { evaluate } from "../../packages/moonchess/src/search/evaluate";
import { Path } from "../../packages/moonchess/src/search/path";
import { expectation } from "../../packages/moonchess/src/search/scores";
import { WEIGHTS } from "../../packages/moonchess/src/search/weight-layout";
import { generalWeights, weightsFor } from "../../packages/moonchess/src/search/weights";
import type { VariantName } from "../../packages/moonchess/src/types";
import type { Sample } from "./self-play";

const EPOCHS = 30;
const FIRST_RATE = 1;
/** Holds the weights of rare features near the general ones. */
const RIDGE = 0.006;

/** The new weights, and the mean squared error of the old and the new on samples kept aside. */
export interface Fit {
  readonly weights: number[];
  readonly before: number;
  readonly after: number;
}

interface Row {
  /** The indexes of the weights that the position's estimate adds up. */
  readonly features: Uint16Array;
  readonly share: number;
}

/** Fits the weights by logistic regression, with stochastic gradient descent. */
export function fitWeights(variant: VariantName, samples: readonly Sample[], rng: Rng): Fit {
  const { reach } = readGame({ variant }).set;
  const rows = readRows(variant, reach, samples);
  // A run of whole games, since one game's positions give each other away.
  const kept = rows.splice(0, Math.ceil(rows.length / 20));
  const general = generalWeights(reach);
  const weights = Float64Array.from(general);
  const uses = new Float64Array(WEIGHTS);
  for (const { features } of rows)
    for (const index of features) uses[index] = (uses[index] ?? 0) + 1;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = FIRST_RATE * (1 - epoch / EPOCHS) ** 2;
    for (let step = 0; step < rows.length; step++) {
      const row = rows[rng.int(rows.length)] as Row;
      const error = errorOf(weights, row);
      for (const index of row.features) {
        const weight = weights[index] as number;
        const pull = (RIDGE * (weight - (general[index] as number))) / (uses[index] as number);
        weights[index] = weight - rate * (error + pull);
      }
    }
  }
  const loss = (tried: ArrayLike<number>): number =>
    kept.reduce((sum, row) => sum + errorOf(tried, row) ** 2, 0) / kept.length;
  const rounded = Array.from(weights, (weight) => Math.round(weight) + 0);
  return { weights: rounded, before: loss(weightsFor(reach)), after: loss(rounded) };
}

function errorOf(weights: ArrayLike<number>, { features, share }: Row): number {
  let score = 0;
  for (const index of features) score += weights[index] as number;
  return expectation(score) - share;
}

/** Learns each position's features from the engine's own evaluation, by watching what it reads. */
function readRows(variant: VariantName, reach: Int32Array, samples: readonly Sample[]): Row[] {
  const path = new Path(reach);
  const read: number[] = [];
  const spy = new Proxy(new Int16Array(), { get: (_, index) => read.push(Number(index)) });
  return samples.map(({ fen, share }) => {
    path.begin(readGame({ variant, fen }));
    path.generate(0);
    evaluate(spy, reach, path.frames, 0);
    return { features: Uint16Array.from(read.splice(0)), share };
  });
}
