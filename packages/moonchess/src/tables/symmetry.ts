import { MOON, STAR, SUN } from "../moves/constants";
import { SIZE, SQUARES } from "../moves/geometry";
import { slot } from "../moves/move-generator";
import { SetMap } from "./square-sets";

const MIRROR_FILES = 1;
const MIRROR_RANKS = 2;
const TRANSPOSE = 4;

/** Where each square goes in one of the eight ways, from 0, which changes nothing, to 7. */
function mapSquares(way: number): Uint8Array {
  return Uint8Array.from({ length: SQUARES }, (_, square) => {
    const [file, rank] = [Math.floor(square / SIZE), square % SIZE];
    const x = way & MIRROR_FILES ? SIZE - 1 - file : file;
    const y = way & MIRROR_RANKS ? SIZE - 1 - rank : rank;
    return way & TRANSPOSE ? y * SIZE + x : x * SIZE + y;
  });
}

/** Where each square goes, in each of the eight ways. */
export function allSymmetries(): Uint8Array[] {
  return Array.from({ length: 8 }, (_, way) => mapSquares(way));
}

/** One of the eight ways to turn or mirror the board. */
export class Symmetry {
  /** Where each square goes, and where each comes from. */
  readonly squares: Uint8Array;
  readonly origins: Uint8Array;
  /** The same for sets. */
  readonly forward: SetMap;
  readonly back: SetMap;

  constructor(way: number) {
    const squares = mapSquares(way);
    this.squares = squares;
    this.origins = squares.map((_, square) => squares.indexOf(square));
    this.forward = new SetMap((square) => 1 << (squares[square] as number));
    this.back = new SetMap((square) => 1 << squares.indexOf(square));
  }
}

/** The board as the other player sees it. */
export function halfTurn(): Symmetry {
  return new Symmetry(MIRROR_FILES | MIRROR_RANKS);
}

/** The symmetries under which every piece moves as before. The first changes nothing. */
export function symmetriesOf(reach: Int32Array): Symmetry[] {
  return Array.from({ length: 8 }, (_, way) => new Symmetry(way)).filter(({ squares, forward }) =>
    [STAR, SUN, MOON].every((kind) =>
      squares.every(
        (image, square) =>
          forward.of(reach[slot(0, kind, square)] as number) === reach[slot(0, kind, image)],
      ),
    ),
  );
}
