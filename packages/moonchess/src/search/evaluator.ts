import { countSquares, firstSquare, SIZE, SQUARES, sight } from "../geometry";
import { kindAt, slot } from "../move-generator";

// An estimate is a plain sum of weights, one for each feature that the position has, so that
// bench/moonchess/tune.ts can fit them all by regression. The side to move and the waiting side
// each have a block of weights for each phase.

/** By kind and by the square, up to the board's symmetries. */
export const PLACE = 0;
export const PLACES = 6;
/** By kind and by the number of safe moves, up to 8. */
export const MOBILITY = 18;
export const MOBILITIES = 9;
/** By kind and by the offset from the other Star, up to the board's symmetries. */
export const APPROACH = 45;
export const APPROACHES = 15;
/** By which of these there are: a loose Sun, a loose Moon, either attacked, a guarded Sun attacked. */
export const THREATS = 90;
/** By the number of squares around the Star that are attacked, up to 5. */
export const PRESSURE = 122;
export const BLOCK = 128;
export const PHASES = 3;
/** After the blocks: by both sides' numbers of Suns, up to 2, and of Moons, up to 4. */
export const MATERIAL = 768;
export const WEIGHTS = 993;

const OFFSETS = /* @__PURE__ */ classifyOffsets();

/** Numbers the offset between any two squares so that mirror images agree. */
function classifyOffsets(): Uint8Array {
  const classes = new Uint8Array(SQUARES * 32);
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

/** Estimates quiet positions, in hundredths of a Moon for the side to move. */
export class Evaluator {
  readonly #reach: Int32Array;
  readonly #weights: Int16Array;
  // What the last call of `#appraise` found besides its sum.
  #attacks = 0;
  #material = 0;

  constructor(reach: Int32Array, weights: Int16Array) {
    this.#reach = reach;
    this.#weights = weights;
  }

  /** `attacked` is what the waiting side attacks. */
  evaluate(
    side: number,
    own: number,
    foe: number,
    suns: number,
    moons: number,
    attacked: number,
  ): number {
    const pieces = countSquares(own | foe);
    const block = (pieces > 7 ? 0 : pieces > 5 ? 2 : 4) * BLOCK;
    const mover = this.#appraise(block, side, own, foe, suns, moons, attacked);
    const material = MATERIAL + this.#material * 15;
    const waiter = this.#appraise(block + BLOCK, side ^ 1, foe, own, suns, moons, this.#attacks);
    return mover + waiter + (this.#weights[material + this.#material] as number);
  }

  #appraise(
    block: number,
    side: number,
    own: number,
    foe: number,
    suns: number,
    moons: number,
    attacked: number,
  ): number {
    const reach = this.#reach;
    const weights = this.#weights;
    const stars = ~(suns | moons);
    const fromStar = firstSquare(foe & stars) << 5;
    const safe = ~(own | attacked);
    let sum = 0;
    let attacks = 0;
    let tally = 0;
    for (let rest = own; rest !== 0; rest &= rest - 1) {
      const square = firstSquare(rest);
      const kind = kindAt(square, suns, moons);
      const targets = (reach[slot(side, kind, square)] as number) & sight(square, own | foe);
      const place = OFFSETS[(12 << 5) + square] as number;
      const mobility = Math.min(countSquares(targets & safe), MOBILITIES - 1);
      const approach = OFFSETS[fromStar + square] as number;
      sum +=
        (weights[block + PLACE + kind * PLACES + place] as number) +
        (weights[block + MOBILITY + kind * MOBILITIES + mobility] as number) +
        (weights[block + APPROACH + kind * APPROACHES + approach] as number);
      attacks |= targets;
      tally += 1 << (kind << 3);
    }
    this.#attacks = attacks;
    this.#material = Math.min((tally >> 8) & 255, 2) * 5 + Math.min(tally >> 16, 4);
    const loose = ~attacks;
    const threats =
      any(own & suns & loose) |
      (any(own & moons & loose) << 1) |
      (any(own & suns & loose & attacked) << 2) |
      (any(own & moons & loose & attacked) << 3) |
      (any(own & suns & attacks & attacked) << 4);
    const around = reach[slot(side, 0, firstSquare(own & stars))] as number;
    const pressure = Math.min(countSquares(around & attacked), 5);
    return (
      sum +
      (weights[block + THREATS + threats] as number) +
      (weights[block + PRESSURE + pressure] as number)
    );
  }
}

/** 1 if the set has a square, and else 0, without a branch. */
function any(set: number): number {
  return (0 - set) >>> 31;
}
