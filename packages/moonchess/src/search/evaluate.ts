import { ATTACKED, COVERED, FOE, MOONS, OWN, SIDE, STAR, SUNS } from "../moves/constants";
import { countSquares, lastSquare, SIZE, SQUARES } from "../moves/geometry";
import { kindAt, slot } from "../moves/move-generator";
import {
  APPROACH,
  APPROACHES,
  BLOCK,
  CENTRE,
  FEWEST_OF_MANY,
  MATERIAL,
  MOBILITIES,
  MOBILITY,
  PLACE,
  PLACES,
  PRESSURE,
  THREATS,
} from "./weight-layout";

// An estimate is a plain sum of weights, one for each feature that the position has, so that
// bench/moonchess/tune.ts can fit them all by regression. There is a block of weights for the side
// to move and one for the waiting side, in each stage: with many pieces or few, and with the mover
// behind in material, level or ahead.

type Evaluate = (weights: Int16Array, reach: Int32Array, frames: Int32Array, at: number) => number;

/** Estimates a quiet position for the side to move, from its filled frame of a `Path`. */
export const evaluate = /* @__PURE__ */ createEvaluator();

function createEvaluator(): Evaluate {
  const offsets = classifyOffsets();
  // Constants of a closure, for the reason given in the move generator.
  const [count, last, kindOf] = [countSquares, lastSquare, kindAt];
  return (weights, reach, frames, at) => {
    const suns = frames[at | SUNS] as number;
    const moons = frames[at | MOONS] as number;
    const stars = ~(suns | moons);
    let own = frames[at | OWN] as number;
    const occupied = own | (frames[at | FOE] as number);
    const ownSuns = count(own & suns);
    const ownMoons = count(own & moons);
    const foeSuns = count(suns & ~own);
    const foeMoons = count(moons & ~own);
    const lead = 3 * (ownSuns - foeSuns) + 2 * (ownMoons - foeMoons);
    const isFew = (ownSuns + ownMoons + foeSuns + foeMoons - FEWEST_OF_MANY) >>> 31;
    const stage = 3 * isFew + 1 + (lead >> 31) + ((0 - lead) >>> 31);
    const armies = army(ownSuns, ownMoons) * 15 + army(foeSuns, foeMoons);
    let sum = weights[MATERIAL + armies] as number;
    // The mover first, and then the other side from its own point of view.
    for (let waiting = 0; waiting < 2; waiting++, own ^= occupied) {
      const block = (stage * 2 + waiting) * BLOCK;
      const attacked = frames[at | (ATTACKED + waiting)] as number;
      const covered = frames[at | (COVERED - waiting)] as number;
      const loose = own & ~covered;
      const threats =
        any(suns & loose) |
        (any(moons & loose) << 1) |
        (any(suns & loose & attacked) << 2) |
        (any(moons & loose & attacked) << 3) |
        (any(suns & own & covered & attacked) << 4);
      const star = slot((frames[at | SIDE] as number) ^ waiting, STAR, last(own & stars));
      const pressure = Math.min(count((reach[star] as number) & attacked), 5);
      sum += weights[block | (THREATS + threats)] as number;
      sum += weights[block | (PRESSURE + pressure)] as number;
      const otherStar = last((own ^ occupied) & stars) << 5;
      const safe = ~(own | attacked);
      for (let rest = own; rest !== 0; ) {
        const square = last(rest);
        rest ^= 1 << square;
        const kind = kindOf(square, suns, moons);
        const moves = Math.min(count((frames[at | square] as number) & safe), MOBILITIES - 1);
        const place = kind * PLACES + (offsets[(CENTRE << 5) | square] as number);
        const approach = kind * APPROACHES + (offsets[otherStar | square] as number);
        sum +=
          (weights[block | (PLACE + place)] as number) +
          (weights[block | (MOBILITY + kind * MOBILITIES + moves)] as number) +
          (weights[block | (APPROACH + approach)] as number);
      }
    }
    return sum;
  };
}

/** Numbers the offset between any two squares so that mirror images agree. */
function classifyOffsets(): Uint8Array {
  const classes = new Uint8Array(32 * 32);
  for (let from = 0; from < SQUARES; from++) {
    for (let to = 0; to < SQUARES; to++) {
      const files = Math.abs(Math.floor(from / SIZE) - Math.floor(to / SIZE));
      const ranks = Math.abs((from % SIZE) - (to % SIZE));
      const longer = Math.max(files, ranks);
      classes[from * 32 + to] = (longer * (longer + 1)) / 2 + Math.min(files, ranks);
    }
  }
  return classes;
}

const army = (suns: number, moons: number): number => Math.min(suns, 2) * 5 + Math.min(moons, 4);

/** 1 if the set has a square, and else 0, without a branch. */
const any = (set: number): number => (0 - set) >>> 31;
