// A small neural network for the default variant, which corrects the plain estimate. It was fitted to
// exact values by bench/moonchess/train-network.ts. Each hidden unit adds up one weight for each
// piece, and the output is a weighted sum of the squares of those units that are positive.
import { countSquares, lastSquare, SQUARES } from "../moves/geometry";
import type { Position } from "../moves/position";
import { builtInName } from "../pieces/variants";
import { allSymmetries } from "../tables/symmetry";
import {
  FOE_MOON_INPUTS,
  FOE_STAR_INPUTS,
  FOE_SUN_INPUTS,
  HIDDEN,
  INPUTS,
  OUTPUT_BITS,
  OWN_MOON_INPUTS,
  OWN_STAR_INPUTS,
  OWN_SUN_INPUTS,
} from "./network-layout";
import stored from "./network-weights.json";
import { decodeWeights } from "./weight-text";

/** The squares that the default variant's Moons keep to. */
const MOON_SQUARES = 0xaaaaaa;
/** Where the own Star may be once the board is turned: a1, a2, a3, b2, b3 and c3. */
const STAR_SQUARES = [0, 1, 2, 6, 7, 12];

/** Whether the network knows this position, and so all that follow from it. */
export function suitsNetwork(reach: Int32Array, { own, foe, suns, moons }: Position): boolean {
  const most = Math.max(...[own & suns, own & moons, foe & suns, foe & moons].map(countSquares));
  return most <= 2 && (moons & ~MOON_SQUARES) === 0 && builtInName(reach) === "moonchess";
}

/** By the number of Suns and Moons: up to 3, 4 or 5, and more. */
export const stageOf = (pieces: number): number => Math.max(0, Math.min(2, (pieces - 2) >> 1));

type ListInputs = (
  own: number,
  foe: number,
  suns: number,
  moons: number,
  out: Int32Array,
) => number;

/** Lists the inputs that are on in the view of the side that has `own`, and says how many. */
export const listInputs = /* @__PURE__ */ createLister();

function createLister(): ListInputs {
  const ways = allSymmetries();
  /** By the squares of both Stars: where every square goes. */
  const turns = Array.from({ length: SQUARES * SQUARES }, (_, stars) => {
    const place = (squares: Uint8Array): number =>
      (squares[Math.floor(stars / SQUARES)] as number) * SQUARES +
      (squares[stars % SQUARES] as number);
    return ways.reduce((best, squares) => (place(squares) < place(best) ? squares : best));
  });
  const starInputs = Uint8Array.from({ length: SQUARES }, (_, square) =>
    STAR_SQUARES.indexOf(square),
  );
  const last = lastSquare;
  return (own, foe, suns, moons, out) => {
    const ownStar = last(own & ~(suns | moons));
    const foeStar = last(foe & ~(suns | moons));
    const turn = turns[ownStar * SQUARES + foeStar] as Uint8Array;
    let count = 0;
    out[count++] = OWN_STAR_INPUTS + (starInputs[turn[ownStar] as number] as number);
    out[count++] = FOE_STAR_INPUTS + (turn[foeStar] as number);
    for (let rest = suns; rest !== 0; ) {
      const square = last(rest);
      rest ^= 1 << square;
      out[count++] =
        ((own >> square) & 1 ? OWN_SUN_INPUTS : FOE_SUN_INPUTS) + (turn[square] as number);
    }
    for (let rest = moons; rest !== 0; ) {
      const square = last(rest);
      rest ^= 1 << square;
      out[count++] =
        ((own >> square) & 1 ? OWN_MOON_INPUTS : FOE_MOON_INPUTS) + ((turn[square] as number) >> 1);
    }
    return count;
  };
}

type Correct = (own: number, foe: number, suns: number, moons: number) => number;

/** What to add to the plain estimate of the side that has `own`, and is to move. */
export const correct = /* @__PURE__ */ createNetwork();

function createNetwork(): Correct {
  const weights = decodeWeights(stored);
  // Ten pieces' weights add up to less than 512 either way. So three units share one integer, at
  // ten bits each, and one addition serves all three.
  const words = HIDDEN / 3;
  const packed = Int32Array.from({ length: INPUTS * words }, (_, word) => {
    const [low = 0, middle = 0, high = 0] = weights.subarray(3 * word, 3 * word + 3);
    return low + (middle << 10) + (high << 20);
  });
  const outputs = weights.slice(INPUTS * HIDDEN);
  // Added to each unit, so that none is negative and borrows from the next.
  const middles = 512 | (512 << 10) | (512 << 20);
  const inputs = new Int32Array(16);
  const [list, count, stage] = [listInputs, countSquares, stageOf];
  const activate = (field: number): number => {
    const unit = (field & 1023) - 512;
    return Math.imul(unit & ~(unit >> 31), unit);
  };
  const judge = (own: number, foe: number, suns: number, moons: number, first: number): number => {
    const pieces = list(own, foe, suns, moons, inputs);
    let total = 0;
    // Four words at a time, which the processor can add side by side.
    for (let word = 0; word < words; word += 4) {
      let a = middles;
      let b = middles;
      let c = middles;
      let d = middles;
      for (let piece = 0; piece < pieces; piece++) {
        const at = (Math.imul(inputs[piece] as number, words) + word) | 0;
        a = (a + (packed[at] as number)) | 0;
        b = (b + (packed[at + 1] as number)) | 0;
        c = (c + (packed[at + 2] as number)) | 0;
        d = (d + (packed[at + 3] as number)) | 0;
      }
      const at = (first + 3 * word) | 0;
      total = (total + weigh(a, at) + weigh(b, at + 3) + weigh(c, at + 6) + weigh(d, at + 9)) | 0;
    }
    return total;
  };
  const weigh = (units: number, at: number): number =>
    (Math.imul(activate(units), outputs[at] as number) +
      Math.imul(activate(units >> 10), outputs[at + 1] as number) +
      Math.imul(activate(units >> 20), outputs[at + 2] as number)) |
    0;
  return (own, foe, suns, moons) => {
    const first = stage(count(suns | moons)) * 2 * HIDDEN;
    return (
      (judge(own, foe, suns, moons, first) + judge(foe, own, suns, moons, first + HIDDEN)) >>
      OUTPUT_BITS
    );
  };
}
