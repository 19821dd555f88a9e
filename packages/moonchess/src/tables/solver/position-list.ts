// A list of some of a slice's positions, such as those decided at one ply. For each arrangement that
// has any, it holds the arrangement's number, the set of the attacker's Star's squares, and a row
// for each of those squares, highest first.
import { countSquares, lastSquare } from "../../moves/geometry";
import type { Layout } from "../layout";
import type { Slice } from "./slice";

/** Gives the list of any slice of one table. */
export type ListSource = (slice: number) => Int32Array;
type RowVisitor = (star: number, row: number) => void;

/** The length of a list of all of a slice's positions. */
export const longestList = (layout: Layout): number => 2 * layout.arrangements + layout.sliceRows;

/** Writes one list after another. */
export class ListWriter {
  readonly #words: Int32Array;
  #length = 0;
  /** Where the last arrangement starts. */
  #head = 0;

  constructor(layout: Layout) {
    this.#words = new Int32Array(longestList(layout));
  }

  /** The rows must come in the list's order. An empty one is left out. */
  add(arrangement: number, star: number, row: number): void {
    if (row === 0) return;
    const words = this.#words;
    if (this.#length === 0 || words[this.#head] !== arrangement) {
      this.#head = this.#length;
      words[this.#length++] = arrangement;
      words[this.#length++] = 0;
    }
    (words[this.#head + 1] as number) |= 1 << star;
    words[this.#length++] = row;
  }

  /** The list so far, which the next one will overwrite. */
  finish(): Int32Array {
    const list = this.#words.subarray(0, this.#length);
    this.#length = 0;
    return list;
  }
}

/** Visits each row of a list, with its arrangement selected. */
export function forEachRow(slice: Slice, list: Int32Array, visit: RowVisitor): void {
  for (let at = 0; at < list.length; ) {
    slice.select(list[at++] as number);
    for (let stars = list[at++] as number; stars !== 0; ) {
      const star = lastSquare(stars);
      stars ^= 1 << star;
      visit(star, list[at++] as number);
    }
  }
}

/** Adds a list's positions to the rows of its slice. */
export function addRows(slice: Slice, list: Int32Array, rows: Int32Array): void {
  forEachRow(slice, list, (star, row) => {
    (rows[slice.indexOf(star)] as number) |= row;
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
