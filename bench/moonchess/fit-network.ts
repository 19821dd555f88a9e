import type { Rng } from "@games/core";
import { readGame } from "../../packages/moonchess/src/moves/game-state";
import { countSquares } from "../../packages/moonchess/src/moves/geometry";
import type { Position } from "../../packages/moonchess/src/moves/position";
import { evaluate } from "../../packages/moonchess/src/search/evaluate";
import { listInputs, stageOf } from "../../packages/moonchess/src/search/network-inputs";
import {
  HIDDEN,
  INPUTS,
  LARGEST_WEIGHT,
  LOPSIDED,
  OUTPUT_BITS,
  STAGES,
} from "../../packages/moonchess/src/search/network-layout";
import { Path } from "../../packages/moonchess/src/search/path";
import { expectation } from "../../packages/moonchess/src/search/scores";
import { encodeWeights, weightsFor } from "../../packages/moonchess/src/search/weights";

const OUTPUTS_AT = INPUTS * HIDDEN;
const WEIGHTS = OUTPUTS_AT + STAGES * 2 * HIDDEN;
const MOST_PIECES = 10;
const BATCH = 512;
/** In a weight's own units. It falls in a straight line to nothing. */
const FIRST_RATE = 0.2;
/** Draws weights toward 0, which also makes their text compress better. */
const DECAY = 0.0008;
/** From this share of the run on, the network works with its weights rounded, as it will in play. */
const ROUNDED_FROM = 0.7;
/** The slope of the error near a certain win or loss, where the logistic curve has hardly any. */
const LEAST_SLOPE = 0.03;
const KEPT_ASIDE = 50_000;

/** Positions with the share of the point that each is worth, ready for the network. */
export class Samples {
  count = 0;
  /** For each sample, the inputs of the mover's view and then of the other's. */
  readonly inputs: Uint8Array;
  readonly pieces: Uint8Array;
  readonly estimates: Int16Array;
  readonly shares: Float32Array;
  readonly #start = readGame({});
  readonly #path = new Path(this.#start.set.reach);
  readonly #weights = weightsFor(this.#start.set.reach);

  constructor(most: number) {
    this.inputs = new Uint8Array(most * 2 * MOST_PIECES);
    this.pieces = new Uint8Array(most);
    this.estimates = new Int16Array(most);
    this.shares = new Float32Array(most);
  }

  /** Leaves out a position that the search would not ask the network about. */
  add(position: Position, share: number): void {
    const { own, foe, suns, moons } = position;
    this.#path.begin({ ...this.#start, position });
    if (this.#path.generate(0) === 0) return;
    const estimate = evaluate(this.#weights, this.#start.set.reach, this.#path.frames, 0);
    if (Math.abs(estimate) > LOPSIDED) return;
    this.inputs.set(listInputs(own, foe, suns, moons), 2 * this.count * MOST_PIECES);
    this.inputs.set(listInputs(foe, own, suns, moons), (2 * this.count + 1) * MOST_PIECES);
    this.pieces[this.count] = countSquares(own | foe);
    this.estimates[this.count] = estimate;
    this.shares[this.count++] = share;
  }
}

/** Adds one row of hidden units to another. Nearly all the time goes here, so it takes four at once. */
function addRow(to: Float64Array, toAt: number, from: Float64Array, fromAt: number): void {
  for (let a = toAt, b = fromAt; a < toAt + HIDDEN; a += 4, b += 4) {
    to[a] = (to[a] as number) + (from[b] as number);
    to[a + 1] = (to[a + 1] as number) + (from[b + 1] as number);
    to[a + 2] = (to[a + 2] as number) + (from[b + 2] as number);
    to[a + 3] = (to[a + 3] as number) + (from[b + 3] as number);
  }
}

/** The network as it learns, by Adam's method of gradient descent. */
class Learner {
  readonly #samples: Samples;
  readonly #exact: Float64Array;
  /** The weights in use: the exact ones, or those rounded. */
  readonly weights = new Float64Array(WEIGHTS);
  readonly #gradient = new Float64Array(WEIGHTS);
  readonly #mean = new Float64Array(WEIGHTS);
  readonly #square = new Float64Array(WEIGHTS);
  readonly #units = new Float64Array(2 * HIDDEN);

  constructor(samples: Samples, rng: Rng) {
    this.#samples = samples;
    this.#exact = this.weights.map(() => 8 * (rng.float() - 0.5));
    this.weights.set(this.#exact);
  }

  /** The share of the point that the corrected estimate gives a sample. */
  predict(sample: number): number {
    const { inputs, pieces, estimates } = this.#samples;
    const weights = this.weights;
    const units = this.#units;
    const count = pieces[sample] as number;
    units.fill(0);
    for (let view = 0; view < 2; view++) {
      for (let piece = 0; piece < count; piece++) {
        const input = inputs[(2 * sample + view) * MOST_PIECES + piece] as number;
        addRow(units, view * HIDDEN, weights, input * HIDDEN);
      }
    }
    const first = OUTPUTS_AT + stageOf(count - 2) * 2 * HIDDEN;
    let sum = 0;
    for (let unit = 0; unit < 2 * HIDDEN; unit++) {
      const active = ((units[unit] as number) + Math.abs(units[unit] as number)) / 2;
      units[unit] = active;
      sum += active * active * (weights[first + unit] as number);
    }
    return expectation((estimates[sample] as number) + sum / 2 ** OUTPUT_BITS);
  }

  /** Adds a sample's share of the gradient. */
  study(sample: number): void {
    const { inputs, pieces, shares } = this.#samples;
    const gradient = this.#gradient;
    const units = this.#units;
    const count = pieces[sample] as number;
    const guess = this.predict(sample);
    const slope = (guess - (shares[sample] as number)) * (guess * (1 - guess) + LEAST_SLOPE);
    const first = OUTPUTS_AT + stageOf(count - 2) * 2 * HIDDEN;
    for (let unit = 0; unit < 2 * HIDDEN; unit++) {
      const active = units[unit] as number;
      gradient[first + unit] = (gradient[first + unit] as number) + slope * active * active;
      units[unit] = 2 * slope * active * (this.weights[first + unit] as number);
    }
    for (let view = 0; view < 2; view++) {
      for (let piece = 0; piece < count; piece++) {
        const input = inputs[(2 * sample + view) * MOST_PIECES + piece] as number;
        addRow(gradient, input * HIDDEN, units, view * HIDDEN);
      }
    }
  }

  /** Moves the weights against the gradient, and clears it. */
  step(rate: number, isRounded: boolean): void {
    for (let index = 0; index < WEIGHTS; index++) {
      const gradient = this.#gradient[index] as number;
      const mean = 0.9 * (this.#mean[index] as number) + 0.1 * gradient;
      const square = 0.99 * (this.#square[index] as number) + 0.01 * gradient * gradient;
      const old = this.#exact[index] as number;
      const moved = old - rate * (mean / (Math.sqrt(square) + 1e-3) + DECAY * old);
      const weight = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, moved));
      this.#mean[index] = mean;
      this.#square[index] = square;
      this.#exact[index] = weight;
      this.weights[index] = isRounded ? Math.round(weight) : weight;
    }
    this.#gradient.fill(0);
  }
}

/** The weights as text, and the mean squared error without them and with them, on samples kept aside. */
export function fitNetwork(
  samples: Samples,
  draws: number,
  rng: Rng,
): { text: string; before: number; after: number } {
  const learner = new Learner(samples, rng);
  const studied = samples.count - KEPT_ASIDE;
  const steps = Math.ceil(draws / BATCH);
  for (let step = 0; step < steps; step++) {
    for (let draw = 0; draw < BATCH; draw++) learner.study(rng.int(studied));
    learner.step(FIRST_RATE * (1 - step / steps), step / steps >= ROUNDED_FROM);
  }
  const errorOf = (guess: (sample: number) => number): number =>
    samples.shares
      .subarray(studied, samples.count)
      .reduce((sum, share, index) => sum + (guess(studied + index) - share) ** 2, 0) / KEPT_ASIDE;
  return {
    text: encodeWeights(learner.weights),
    before: errorOf((sample) => expectation(samples.estimates[sample] as number)),
    after: errorOf((sample) => learner.predict(sample)),
  };
}
