// A small neural network for the default variant, which corrects the plain estimate. It was fitted to
// exact values by bench/moonchess/train-network.ts. Each hidden unit adds up one weight for each
// piece, and the output is a weighted sum of the squares of those units that are positive.
//
// It is the dearest part of a search, so two things are done ahead. Ten pieces' weights add up to
// less than 512 either way, so three units share one integer, at ten bits each, and one addition
// serves all three. And the weights are added up for each pair of pieces, which leaves five terms.
import { countSquares, lastSquare, squaresOf } from "../moves/geometry";
import { inputOf, PLACES, stageOf, TURNS } from "./network-inputs";
import { HIDDEN, INPUTS, NO_SQUARE, OUTPUT_BITS, WORDS } from "./network-layout";
import stored from "./network-weights.json";
import { decodeWeights } from "./weights";

/** Added to each unit, so that none is negative and borrows from the next. */
const BIAS = 512;

type Correct = (own: number, foe: number, suns: number, moons: number) => number;

/** What to add to the plain estimate of the side that has `own`, and is to move. */
export const correct = /* @__PURE__ */ createNetwork();

function createNetwork(): Correct {
  const weights = decodeWeights(stored);
  const { sums, starts } = sumPairs(weights);
  // Each table's length is a power of two, so that a mask on the index spares the bounds check.
  const outputs = new Int32Array(512);
  outputs.set(weights.subarray(INPUTS * HIDDEN));
  const activations = new Int32Array(1024).map((_, unit) => Math.max(0, unit - BIAS) ** 2);
  // Constants of a closure, for the reason given in the move generator.
  const [count, last, stage, turns] = [countSquares, lastSquare, stageOf, TURNS];

  const startOf = (pair: number, turn: number, one: number, other: number): number =>
    starts[
      (pair << 10) | ((turns[turn | one] as number) << 5) | (turns[turn | other] as number)
    ] as number;
  const startOfSet = (pair: number, turn: number, pieces: number): number =>
    startOf(pair, turn, last(pieces), last(pieces & ~(1 << last(pieces))));
  const sumAt = (index: number): number => sums[index & 32767] as number;
  const weigh = (unit: number, output: number): number =>
    Math.imul(activations[unit & 1023] as number, outputs[output & 511] as number);

  /** One side's view, whose output weights begin at `first`. */
  const judge = (own: number, foe: number, suns: number, moons: number, first: number): number => {
    const ownStar = last(own & ~(suns | moons));
    const foeStar = last(foe & ~(suns | moons));
    const turn = (ownStar << 10) | (foeStar << 5);
    const stars = startOf(0, turn, ownStar, foeStar);
    const ownSuns = startOfSet(1, turn, own & suns);
    const foeSuns = startOfSet(2, turn, foe & suns);
    const ownMoons = startOfSet(3, turn, own & moons);
    const foeMoons = startOfSet(4, turn, foe & moons);
    let total = 0;
    for (let word = 0, output = first | 0; word < WORDS; word++, output = (output + 3) | 0) {
      const units =
        (sumAt(stars + word) +
          sumAt(ownSuns + word) +
          sumAt(foeSuns + word) +
          sumAt(ownMoons + word) +
          sumAt(foeMoons + word)) |
        0;
      total =
        (total +
          weigh(units, output) +
          weigh(units >> 10, output + 1) +
          weigh(units >> 20, output + 2)) |
        0;
    }
    return total;
  };
  return (own, foe, suns, moons) => {
    const first = stage(count(suns | moons)) * 2 * HIDDEN;
    const total =
      judge(own, foe, suns, moons, first) + judge(foe, own, suns, moons, first + HIDDEN);
    return total >> OUTPUT_BITS;
  };
}

/**
 * The packed units of each pair of pieces, wherever they stand: the Stars, then each side's Suns,
 * then each side's Moons. `starts[pair << 10 | one << 5 | other]` is where they begin in `sums`.
 */
function sumPairs(weights: Int16Array): { sums: Int32Array; starts: Uint16Array } {
  const packed = new Int32Array(INPUTS * WORDS);
  for (let unit = 0; unit < INPUTS * HIDDEN; unit++) {
    (packed[Math.floor(unit / 3)] as number) += (weights[unit] as number) << (10 * (unit % 3));
  }
  const sums = new Int32Array(32768);
  const starts = new Uint16Array(5 << 10);
  let end = 0;
  const append = (inputs: readonly number[], bias = 0): number => {
    sums.fill(bias | (bias << 10) | (bias << 20), end, end + WORDS);
    for (const input of inputs) {
      for (let word = 0; word < WORDS; word++) {
        (sums[end + word] as number) += packed[input * WORDS + word] as number;
      }
    }
    end += WORDS;
    return end - WORDS;
  };
  const [ownStars = [], foeStars = [], ...others] = PLACES.map(squaresOf);
  for (const one of ownStars) {
    for (const other of foeStars) {
      starts[(one << 5) | other] = append([inputOf(0, one), inputOf(1, other)], BIAS);
    }
  }
  others.forEach((squares, index) => {
    const pair = (index + 1) << 10;
    const inputs = new Map(squares.map((square) => [square, inputOf(index + 2, square)]));
    const places = [...squares, NO_SQUARE];
    for (const one of places) {
      for (const other of places.filter((square) => square >= one)) {
        const start = append([one, other].flatMap((square) => inputs.get(square) ?? []));
        starts[pair | (one << 5) | other] = starts[pair | (other << 5) | one] = start;
      }
    }
  });
  return { sums, starts };
}
