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
import type { TableSource } from "./types";

/** "MOON" in ASCII. */
const SIGNATURE = 0x4e4f4f4d;
const FORMAT = 1;
const REACH_AT = 6;
const HEADER_WORDS = 262;
export const WORD = 4;
const MILLION = 1_000_000;

export type Starts = Readonly<Record<"won" | "lost" | "offsets" | "distances", number>>;
export type TableWriter = (offset: number, bytes: Uint8Array) => void;

/** What the tables in one store must agree on. */
export type Header = Pick<Layouts, "reach" | "moonSquares">;

export const fileNameOf = (material: Material): string => `${nameOf(material)}.table`;

export const refusal = (message: string): GameError =>
  new GameError("bad-options", message, { path: "tables" });

export const damaged = (material: Material, problem = "is damaged"): GameError =>
  refusal(`${fileNameOf(material)} ${problem}. Repair it with "games tables" or solveTables.`);

/**
 * The header of a table's file, or how it shows the file to be damaged, or `null` if there is no
 * file. Throws if the format is newer, as such a file must not be replaced.
 */
export function readHeader(store: TableSource, material: Material): Header | string | null {
  const name = fileNameOf(material);
  const size = store.size(name);
  if (size === null) return null;
  const words = new Int32Array(HEADER_WORDS);
  store.read(name, 0, bytesOf(words).subarray(0, size));
  const [signature, format = 0, key, moonSquares = 0, millions = 0, units = 0] = words;
  if (size >= WORD && signature !== SIGNATURE) return "is not a Moonchess table";
  if (format > FORMAT) {
    throw refusal(
      `${name} has format ${format}, which is newer than this program's ${FORMAT}. Upgrade, or delete it.`,
    );
  }
  if (size < words.byteLength || size !== millions * MILLION + units) {
    return "is cut short or damaged";
  }
  if (key !== keyOf(material)) return "holds the table of other material";
  return { reach: words.slice(REACH_AT), moonSquares };
}

/** Why a table does not belong with those that are `expected`, if it does not. */
export function misfit(header: Header, expected: Header): string | null {
  if (!isSameReach(header.reach, expected.reach)) return "was made for another variant";
  return header.moonSquares === expected.moonSquares ? null : "was made for Moons on other squares";
}

/** Where the parts of a table's file start, in bytes. */
export function startsOf({ size, slices, arrangements }: Layout): Starts {
  const won = HEADER_WORDS * WORD;
  const lost = won + size * WORD;
  const offsets = lost + size * WORD;
  return { won, lost, offsets, distances: offsets + slices.length * arrangements * WORD };
}

/**
 * @param losses - The slice's list of losses at each distance.
 * @param earlierLosses - How many positions are lost in the slices before it.
 */
export function writeSlice(
  write: TableWriter,
  slice: Slice,
  won: Int32Array,
  losses: readonly Int32Array[],
  earlierLosses: number,
): void {
  const { rows, sliceRows, arrangements } = slice.layout;
  const lost = new Int32Array(sliceRows);
  for (const list of losses) addRows(slice, list, lost);
  const firsts = new Uint32Array(sliceRows + 1);
  for (let index = 0; index < sliceRows; index++) {
    firsts[index + 1] = (firsts[index] as number) + countSquares(lost[index] as number);
  }
  const distances = new Uint8Array(firsts[sliceRows] as number);
  losses.forEach((list, plies) => {
    forEachRow(slice, list, (star, row) => {
      const index = slice.indexOf(star);
      for (let rest = row; rest !== 0; rest &= rest - 1) {
        const before = (lost[index] as number) & ((rest & -rest) - 1);
        distances[(firsts[index] as number) + countSquares(before)] = plies;
      }
    });
  });
  const offsets = new Uint32Array(arrangements).map(
    (_, arrangement) => earlierLosses + (firsts[arrangement * rows] as number),
  );
  const starts = startsOf(slice.layout);
  write(starts.won + slice.number * won.byteLength, bytesOf(won));
  write(starts.lost + slice.number * lost.byteLength, bytesOf(lost));
  write(starts.offsets + slice.number * offsets.byteLength, bytesOf(offsets));
  write(starts.distances + earlierLosses, distances);
}

export function writeHeader(write: TableWriter, { material, all }: Layout, size: number): void {
  const length = [Math.floor(size / MILLION), size % MILLION];
  const header = [SIGNATURE, FORMAT, keyOf(material), all.moonSquares, ...length, ...all.reach];
  write(0, bytesOf(Int32Array.from(header)));
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
