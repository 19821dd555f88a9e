// What the network sees of a position: which piece stands on which square, once the board is turned.
import { countSquares, EVERY_SQUARE, firstSquare, SQUARES, squaresOf } from "../moves/geometry";
import type { Position } from "../moves/position";
import { builtInName, MOON_SQUARES } from "../pieces/variants";
import { countBefore, listWays } from "../tables/square-sets";
import { NO_SQUARE } from "./network-layout";

/** Where the own Star may be once the board is turned: a1, a2, a3, b2, b3 and c3. */
const STAR_SQUARES = 0x10c7;
const ANY = EVERY_SQUARE;
/** Where each piece may stand: the own and the other Star, then their Suns, then their Moons. */
export const PLACES = [STAR_SQUARES, ANY, ANY, ANY, MOON_SQUARES, MOON_SQUARES];

/** There is an input for each of those places, in that order. */
export function inputOf(piece: number, square: number): number {
  const first = PLACES.slice(0, piece).reduce((sum, places) => sum + countSquares(places), 0);
  return first + countBefore(PLACES[piece] as number, square);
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
  const ways = listWays();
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
  return [stars, suns, moons]
    .flatMap((kind) => [own & kind, foe & kind])
    .flatMap((set, piece) =>
      squaresOf(set).map((at) => inputOf(piece, TURNS[turn | at] as number)),
    );
}
