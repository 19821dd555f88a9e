// What the network sees of a position: which piece stands on which square, once the board is turned.
import { countSquares, EVERY_SQUARE, firstSquare, SQUARES, squaresOf } from "../moves/geometry";
import type { Position } from "../moves/position";
import { builtInName } from "../pieces/variants";
import { allSymmetries } from "../tables/symmetry";
import {
  FOE_MOON_INPUTS,
  FOE_STAR_INPUTS,
  FOE_SUN_INPUTS,
  NO_SQUARE,
  OWN_MOON_INPUTS,
  OWN_STAR_INPUTS,
  OWN_SUN_INPUTS,
} from "./network-layout";

/** The squares that the default variant's Moons keep to. */
const MOON_SQUARES = 0xaaaaaa;
/** Where the own Star may be once the board is turned: a1, a2, a3, b2, b3 and c3. */
const STAR_SQUARES = 0x10c7;

/** For each piece, the input that it sets on each of the squares where it may stand. */
export const INPUTS_OF = {
  ownStar: /* @__PURE__ */ numberSquares(STAR_SQUARES, OWN_STAR_INPUTS),
  foeStar: /* @__PURE__ */ numberSquares(EVERY_SQUARE, FOE_STAR_INPUTS),
  ownSun: /* @__PURE__ */ numberSquares(EVERY_SQUARE, OWN_SUN_INPUTS),
  foeSun: /* @__PURE__ */ numberSquares(EVERY_SQUARE, FOE_SUN_INPUTS),
  ownMoon: /* @__PURE__ */ numberSquares(MOON_SQUARES, OWN_MOON_INPUTS),
  foeMoon: /* @__PURE__ */ numberSquares(MOON_SQUARES, FOE_MOON_INPUTS),
};

function numberSquares(squares: number, first: number): ReadonlyMap<number, number> {
  return new Map(squaresOf(squares).map((square, index) => [square, first + index]));
}

/** Whether the network knows this position, and so all that follow from it. */
export function suitsNetwork(reach: Int32Array, { own, foe, suns, moons }: Position): boolean {
  const most = Math.max(...[own & suns, own & moons, foe & suns, foe & moons].map(countSquares));
  return most <= 2 && (moons & ~MOON_SQUARES) === 0 && builtInName(reach) === "moonchess";
}

/** By the number of Suns and Moons: up to 3, 4 or 5, and more. */
export const stageOf = (pieces: number): number => Math.max(0, Math.min(2, (pieces - 2) >> 1));

/**
 * How the board is turned or mirrored, so that the own Star, and then the other, stands as low as it
 * can. A square goes to the entry at `ownStar << 10 | foeStar << 5 | square`.
 */
export const TURNS = /* @__PURE__ */ listTurns();

function listTurns(): Uint8Array {
  const ways = allSymmetries();
  const turns = new Uint8Array(32 * 32 * 32).fill(NO_SQUARE);
  for (let ownStar = 0; ownStar < SQUARES; ownStar++) {
    for (let foeStar = 0; foeStar < SQUARES; foeStar++) {
      const height = (way: Uint8Array): number =>
        (way[ownStar] as number) * SQUARES + (way[foeStar] as number);
      const lowest = ways.reduce((best, way) => (height(way) < height(best) ? way : best));
      turns.set(lowest, (ownStar << 10) | (foeStar << 5));
    }
  }
  return turns;
}

/** The inputs that are on in the view of the side that has `own`. Training goes by these. */
export function listInputs(own: number, foe: number, suns: number, moons: number): number[] {
  const stars = ~(suns | moons);
  const turn = (firstSquare(own & stars) << 10) | (firstSquare(foe & stars) << 5);
  const list = (pieces: number, inputs: ReadonlyMap<number, number>): number[] =>
    squaresOf(pieces).map((square) => inputs.get(TURNS[turn | square] as number) as number);
  return [
    ...list(own & stars, INPUTS_OF.ownStar),
    ...list(foe & stars, INPUTS_OF.foeStar),
    ...list(own & suns, INPUTS_OF.ownSun),
    ...list(foe & suns, INPUTS_OF.foeSun),
    ...list(own & moons, INPUTS_OF.ownMoon),
    ...list(foe & moons, INPUTS_OF.foeMoon),
  ];
}
