// A list of some of a slice's positions, such as those decided at one ply. For each arrangement that
// has any, it holds the arrangement's number, the set of the attacker's Star's squares, and a row
// for each of those squares, highest first.
import { countSquares, lastSquare } from "../../moves/geometry";
import type { Layout } from "../layout";
import { countBefore } from "../square-sets";
import type { Slice } from "./slice";

/** Gives the list of any slice of one table. */
export type ListSource = (slice: number) => Int32Array;

/** The length of a list of all of a slice's positions. */
export function longestList({
  arrangements,
  sliceRows,
}: Pick<Layout, "arrangements" | "sliceRows">): number {
  return 2 * arrangements + sliceRows;
}

/** Some of one arrangement's positions. */
export class StarRows {
  /** The squares of the attacker's Star whose rows are not empty. */
  stars = 0;
  /** By the square of the attacker's Star. */
  readonly rows = new Int32Array(32);

  /** Sets a row. */
  put(star: number, row: number): void {
    this.rows[star] = row;
    // The sign of a row's negation says whether it is empty, with no branch to mispredict.
    this.stars = (this.stars & ~(1 << star)) | (((0 - row) >>> 31) << star);
  }
}

/** Writes one list after another. */
export class ListWriter {
  readonly #words: Int32Array;
  #length = 0;

  constructor(layout: Layout) {
    this.#words = new Int32Array(longestList(layout));
  }

  add(arrangement: number, { stars, rows }: StarRows): void {
    if (stars === 0) return;
    const words = this.#words;
    let length = this.#length;
    words[length++] = arrangement;
    words[length++] = stars;
    for (let rest = stars; rest !== 0; ) {
      const star = lastSquare(rest);
      rest ^= 1 << star;
      words[length++] = rows[star] as number;
    }
    this.#length = length;
  }

  /** The list so far, which the next one will overwrite. */
  finish(): Int32Array {
    const list = this.#words.subarray(0, this.#length);
    this.#length = 0;
    return list;
  }
}

/** Visits each row of a list, with its arrangement selected. `index` is the row's place in the slice. */
export function forEachRow(
  slice: Slice,
  list: Int32Array,
  visit: (index: number, star: number, row: number) => void,
): void {
  for (let at = 0; at < list.length; ) {
    const arrangement = list[at++] as number;
    slice.select(arrangement);
    for (let rest = list[at++] as number; rest !== 0; ) {
      const star = lastSquare(rest);
      rest ^= 1 << star;
      const index = arrangement * slice.layout.rows + countBefore(slice.free, star);
      visit(index, star, list[at++] as number);
    }
  }
}

/** Adds a list's positions to the rows of its slice. */
export function addRows(slice: Slice, list: Int32Array, rows: Int32Array): void {
  forEachRow(slice, list, (index, _, row) => {
    rows[index] = (rows[index] as number) | row;
  });
}

export function countPositions(list: Int32Array): number {
  let count = 0;
  for (let at = 0; at < list.length; ) {
    const end = at + 2 + countSquares(list[at + 1] as number);
    for (at += 2; at < end; at++) count += countSquares(list[at] as number);
  }
  return count;
}
