// Ways to number and to map sets of squares, which give each position its place in a table.
import { MOON, STAR, SUN } from "../moves/constants";
import { countSquares, SIZE, SQUARES, squaresOf } from "../moves/geometry";
import { slot } from "../moves/move-generator";

// The eight ways to turn or mirror the board are the sums of these.
const MIRROR_FILES = 1;
const MIRROR_RANKS = 2;
const TRANSPOSE = 4;

const BINOMIALS = /* @__PURE__ */ listBinomials();

function listBinomials(): Int32Array {
  const binomials = new Int32Array(32 * 32);
  for (let squares = 0; squares <= SQUARES; squares++) {
    binomials[squares] = 1;
    for (let size = 1; size <= squares; size++) {
      const fewer = size * 32 + squares - 1;
      binomials[fewer + 1] = (binomials[fewer] as number) + (binomials[fewer - 32] as number);
    }
  }
  return binomials;
}

/** The number of ways to choose `size` of so many squares. */
export const choose = (squares: number, size: number): number =>
  BINOMIALS[(size << 5) | squares] as number;

/** How many squares of `set` come before `square`. */
export const countBefore = (set: number, square: number): number =>
  countSquares(set & ((1 << square) - 1));

/** The subsets of `set` that have `size` squares, in the order of {@link rankOf}. */
export function subsets(set: number, size: number): number[] {
  if (size === 0) return [0];
  return squaresOf(set).flatMap((last) =>
    subsets(set & ((1 << last) - 1), size - 1).map((rest) => rest | (1 << last)),
  );
}

/** The place of `subset` among the subsets of `set` that are as large: the combinatorial number system. */
export const rankOf = (subset: number, set: number): number => {
  let rank = 0;
  for (let rest = subset, size = 1; rest !== 0; rest &= rest - 1, size++) {
    rank = (rank + choose(countSquares(set & ((rest & -rest) - 1)), size)) | 0;
  }
  return rank;
};

/** Gives each square a set, and so any set the union of its squares' sets, in three look-ups. */
export class SetMap {
  readonly #unions = new Int32Array(3 * 512);

  constructor(imageOf: (square: number) => number) {
    for (let square = 0; square < SQUARES; square++) {
      const image = imageOf(square);
      const first = Math.floor(square / 9) * 512;
      const bit = 1 << (square % 9);
      for (let smaller = first; smaller < first + bit; smaller++) {
        this.#unions[smaller + bit] = (this.#unions[smaller] as number) | image;
      }
    }
  }

  of(set: number): number {
    const unions = this.#unions;
    return (
      (unions[set & 511] as number) |
      (unions[512 | ((set >> 9) & 511)] as number) |
      (unions[1024 | (set >> 18)] as number)
    );
  }
}

/** Where each square goes, in each of the eight ways. The first changes nothing. */
export function listWays(): Uint8Array[] {
  return Array.from({ length: 8 }, (_, way) =>
    Uint8Array.from({ length: SQUARES }, (_, square) => {
      const [file, rank] = [Math.floor(square / SIZE), square % SIZE];
      const x = way & MIRROR_FILES ? SIZE - 1 - file : file;
      const y = way & MIRROR_RANKS ? SIZE - 1 - rank : rank;
      return way & TRANSPOSE ? y * SIZE + x : x * SIZE + y;
    }),
  );
}

/** One way to turn or mirror the board. */
export interface Symmetry {
  /** Where each square goes, and where each comes from. */
  readonly squares: Uint8Array;
  readonly origins: Uint8Array;
  /** The same for sets. */
  readonly forward: SetMap;
  readonly back: SetMap;
}

function toSymmetry(squares: Uint8Array): Symmetry {
  const origins = squares.map((_, square) => squares.indexOf(square));
  const forSets = (map: Uint8Array): SetMap => new SetMap((from) => 1 << (map[from] as number));
  return { squares, origins, forward: forSets(squares), back: forSets(origins) };
}

/** Takes a set to the board as the other player sees it. */
export const halfTurn = (): SetMap => new SetMap((square) => 1 << (SQUARES - 1 - square));

/** The symmetries under which every piece moves as before. The first changes nothing. */
export function symmetriesOf(reach: Int32Array): Symmetry[] {
  const all = listWays().map(toSymmetry);
  return all.filter(({ squares, forward }) =>
    [STAR, SUN, MOON].every((kind) =>
      squares.every(
        (image, square) =>
          forward.of(reach[slot(0, kind, square)] as number) === reach[slot(0, kind, image)],
      ),
    ),
  );
}
