import { DOWN, xOf, yOf } from "../../notation/cells";
import type { Position } from "../positions";

/** The rows are lines 0 to 31, and the columns follow. */
const COLUMNS = 32;

/** The rectangles that some positions claim, by each position's index, as {@link ClaimLines} reads them. */
export class Footprints {
  readonly count: number;
  /** How many lines a claim takes along its ship, and across it. */
  readonly thickness: number;
  readonly length: number;
  /** The first line that runs along each ship, and the squares that it claims in that line. */
  readonly alongLines: Int32Array;
  readonly alongMasks: Int32Array;
  /** The same for the lines that cross it. */
  readonly crossLines: Int32Array;
  readonly crossMasks: Int32Array;

  /** The positions are all for ships of one length. */
  constructor(positions: readonly Position[]) {
    const sides = positions.map(({ placement, claims }) => {
      const [first, last] = [claims[0] as number, claims.at(-1) as number];
      const rows = { line: yOf(first), size: yOf(last) - yOf(first) + 1 };
      const columns = { line: COLUMNS + xOf(first), size: xOf(last) - xOf(first) + 1 };
      return placement >= DOWN ? { along: columns, cross: rows } : { along: rows, cross: columns };
    });
    const maskOf = ({ line, size }: { line: number; size: number }): number =>
      ((1 << size) - 1) << (line % COLUMNS);
    this.count = positions.length;
    this.thickness = sides[0]?.along.size ?? 0;
    this.length = sides[0]?.cross.size ?? 0;
    this.alongLines = Int32Array.from(sides, ({ along }) => along.line);
    this.alongMasks = Int32Array.from(sides, ({ cross }) => maskOf(cross));
    this.crossLines = Int32Array.from(sides, ({ cross }) => cross.line);
    this.crossMasks = Int32Array.from(sides, ({ along }) => maskOf(along));
  }
}

/**
 * The claimed squares, as a bit mask for each row and again for each column. A long ship finds room
 * in one try of dozens, and this way a try is one look, whichever way the ship lies.
 */
export class ClaimLines {
  readonly masks = new Int32Array(2 * COLUMNS);

  /** Adds a ship that is clear, or takes away one that was added. */
  toggle(prints: Footprints, index: number): void {
    const { masks } = this;
    const along = prints.alongLines[index] as number;
    const cross = prints.crossLines[index] as number;
    const alongMask = prints.alongMasks[index] as number;
    const crossMask = prints.crossMasks[index] as number;
    for (let line = along, end = along + prints.thickness; line < end; line++)
      (masks[line] as number) ^= alongMask;
    for (let line = cross, end = cross + prints.length; line < end; line++)
      (masks[line] as number) ^= crossMask;
  }

  /** The first clear position among so many `tries`, at even steps round the list from `from`; or `from`. */
  findClear(prints: Footprints, from: number, step: number, tries: number): number {
    const { masks } = this;
    const { count, alongLines, alongMasks } = prints;
    const beside = prints.thickness - 1;
    for (let index = from, left = tries; left > 0; left--) {
      // The remainder, without a division or a branch.
      index = (index - step) | 0;
      index = (index + (count & (index >> 31))) | 0;
      const line = alongLines[index] as number;
      const claimed = (masks[line] as number) | (masks[(line + beside) | 0] as number);
      if ((claimed & (alongMasks[index] as number)) === 0) return index;
    }
    return from;
  }
}
