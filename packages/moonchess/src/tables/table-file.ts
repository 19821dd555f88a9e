// A table's file, in 32-bit words of the machine's byte order, but for its last part:
//   header     a signature, the format, the material, the Moons' squares, the length, the `reach`
//   won        every row, with the attacker to move
//   lost       every row, with the defender to move
//   offsets    for each arrangement, where its distances start
//   distances  a byte for each lost position, in order: its plies to the next capture or the end
// A win's distance is not stored, since it follows from those of the losses that it can lead to.
import { GameError } from "@games/core";
import { countSquares } from "../moves/geometry";
import { isSameReach } from "../pieces/variants";
import { keyOf, type Layout, type Layouts, type Material, nameOf } from "./layout";
import { addRows, forEachRow } from "./solver/position-list";
import type { Slice } from "./solver/slice";
import { countBefore } from "./square-sets";
import type { TableStore } from "./types";

/** "MOON" in ASCII. */
const SIGNATURE = 0x4e4f4f4d;
const FORMAT = 1;
const REACH_AT = 6;
const HEADER_WORDS = 262;
const WORD = 4;
const MILLION = 1_000_000;

export type ReadableStore = Pick<TableStore, "size" | "read">;

/** What the tables in one store must agree on. */
export type Header = Pick<Layouts, "reach" | "moonSquares">;

export const fileNameOf = (material: Material): string => `${nameOf(material)}.table`;

/**
 * Reads the header of a table's file, or gives `null` if there is no file.
 * Throws if it is not that table, whole, or differs from what is `expected`.
 */
export function readHeader(
  store: ReadableStore,
  material: Material,
  expected?: Header,
): Header | null {
  const name = fileNameOf(material);
  const size = store.size(name);
  if (size === null) return null;
  const refuse = (problem: string): never => {
    throw new GameError("bad-options", `${name} ${problem}.`, { path: "tables" });
  };
  const words = new Int32Array(HEADER_WORDS);
  store.read(name, 0, bytesOf(words).subarray(0, size));
  const [signature, format = 0, key, moonSquares = 0, millions = 0, units = 0] = words;
  if (size >= WORD && signature !== SIGNATURE) refuse("is not a Moonchess table");
  if (format > FORMAT) refuse(`has format ${format}, which is newer than this program's ${FORMAT}`);
  if (size < words.byteLength || size !== millions * MILLION + units) {
    refuse("is cut short or damaged. Delete it, and solve it again");
  }
  if (key !== keyOf(material)) refuse("holds the table of other material");
  const reach = words.slice(REACH_AT);
  if (expected && !isSameReach(reach, expected.reach)) refuse("was made for another variant");
  if (expected && moonSquares !== expected.moonSquares)
    refuse("was made for Moons on other squares");
  return { reach, moonSquares };
}

/** Reads and writes the parts of one table's file. */
export class TableFile {
  readonly layout: Layout;
  readonly #name: string;
  // Where the parts start, in bytes.
  readonly #starts: Readonly<Record<"won" | "lost" | "offsets" | "distances", number>>;
  readonly #scratch = new Uint32Array(32);

  constructor(layout: Layout) {
    const { slices, sliceRows, arrangements } = layout;
    const won = HEADER_WORDS * WORD;
    const lost = won + slices.length * sliceRows * WORD;
    const offsets = lost + slices.length * sliceRows * WORD;
    this.layout = layout;
    this.#name = fileNameOf(layout.material);
    this.#starts = { won, lost, offsets, distances: offsets + slices.length * arrangements * WORD };
  }

  readSlice(store: ReadableStore, part: "won" | "lost", slice: number): Int32Array {
    const rows = new Int32Array(this.layout.sliceRows);
    store.read(this.#name, this.#starts[part] + slice * rows.byteLength, bytesOf(rows));
    return rows;
  }

  /** `arrangement` counts through the whole table, and `row` within the arrangement. */
  isWon(store: ReadableStore, arrangement: number, row: number, square: number): boolean {
    const offset = this.#starts.won + (arrangement * this.layout.rows + row) * WORD;
    return (((this.#read(store, offset, WORD)[0] as number) >> square) & 1) === 1;
  }

  /** The distance of a loss, or `null` if the position is not lost. */
  lostIn(store: ReadableStore, arrangement: number, row: number, square: number): number | null {
    const { lost, offsets, distances } = this.#starts;
    const rows = this.#read(store, lost + arrangement * this.layout.rows * WORD, (row + 1) * WORD);
    if ((((rows[row] as number) >> square) & 1) === 0) return null;
    let index = countBefore(rows[row] as number, square);
    for (let earlier = 0; earlier < row; earlier++) index += countSquares(rows[earlier] as number);
    index += this.#read(store, offsets + arrangement * WORD, WORD)[0] as number;
    return new Uint8Array(this.#read(store, distances + index, 1).buffer)[0] as number;
  }

  /**
   * @param losses - The slice's list of losses at each distance.
   * @param earlierLosses - How many positions are lost in the slices before it.
   */
  writeSlice(
    store: TableStore,
    slice: Slice,
    won: Int32Array,
    losses: readonly Int32Array[],
    earlierLosses: number,
  ): void {
    const { rows, sliceRows, arrangements } = this.layout;
    const lost = new Int32Array(sliceRows);
    for (const list of losses) addRows(slice, list, lost);
    const starts = new Uint32Array(sliceRows + 1);
    for (let index = 0; index < sliceRows; index++) {
      starts[index + 1] = (starts[index] as number) + countSquares(lost[index] as number);
    }
    const distances = new Uint8Array(starts[sliceRows] as number);
    losses.forEach((list, plies) => {
      forEachRow(slice, list, (index, _, row) => {
        for (let rest = row; rest !== 0; rest &= rest - 1) {
          const before = (lost[index] as number) & ((rest & -rest) - 1);
          distances[(starts[index] as number) + countSquares(before)] = plies;
        }
      });
    });
    const offsets = new Uint32Array(arrangements).map(
      (_, arrangement) => earlierLosses + (starts[arrangement * rows] as number),
    );
    for (const [part, words] of [
      ["won", won],
      ["lost", lost],
      ["offsets", offsets],
    ] as const) {
      store.write(this.#name, this.#starts[part] + slice.number * words.byteLength, bytesOf(words));
    }
    store.write(this.#name, this.#starts.distances + earlierLosses, distances);
  }

  /** Once every slice is written. */
  finish(store: TableStore, losses: number): void {
    const { material, all } = this.layout;
    const size = this.#starts.distances + losses;
    const length = [Math.floor(size / MILLION), size % MILLION];
    const header = [SIGNATURE, FORMAT, keyOf(material), all.moonSquares, ...length, ...all.reach];
    store.write(this.#name, 0, bytesOf(Int32Array.from(header)));
    store.finish(this.#name);
  }

  #read(store: ReadableStore, offset: number, length: number): Uint32Array {
    store.read(this.#name, offset, new Uint8Array(this.#scratch.buffer, 0, length));
    return this.#scratch;
  }
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
