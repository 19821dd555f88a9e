import { EVERY_SQUARE, SQUARES } from "../../moves/geometry";
import { afterMove, kindAt } from "../../moves/move-generator";
import { type Layout, materialOf } from "../layout";
import { countBefore, type Symmetry } from "../square-sets";
import type { Slice } from "./slice";

/** Stands for the from-square of a Star, which is no part of an arrangement. */
export const STAR_SQUARE = SQUARES;

/** Gives the rows of one slice of any table. */
export type RowSource = (layout: Layout, slice: number) => Int32Array;

/** Reads the rows of a slice as if it had not been mirrored. */
export class SliceReader {
  readonly #layout: Layout;
  readonly #rows: Int32Array;
  readonly #symmetry: Symmetry;
  readonly #isMirrored: boolean;
  readonly #moons: number;
  #firstRow = 0;
  #free = 0;

  constructor(layout: Layout, attackers: number, moons: number, source: RowSource) {
    const { slice, symmetry } = layout.placeOf(moons & attackers, moons & ~attackers);
    this.#layout = layout;
    this.#rows = source(layout, slice);
    this.#symmetry = symmetry;
    this.#isMirrored = symmetry !== layout.all.symmetries[0];
    this.#moons = symmetry.forward.of(moons);
  }

  select(attackerSuns: number, defenderSuns: number): void {
    const attackers = this.#isMirrored ? this.#symmetry.forward.of(attackerSuns) : attackerSuns;
    const defenders = this.#isMirrored ? this.#symmetry.forward.of(defenderSuns) : defenderSuns;
    const arrangement = this.#layout.arrangementOf(attackers, defenders, this.#moons);
    this.#firstRow = Math.imul(arrangement, this.#layout.rows);
    this.#free = EVERY_SQUARE ^ attackers ^ defenders ^ this.#moons;
  }

  /** The selected arrangement's row for the attacker's Star on `star`. */
  row(star: number): number {
    const index = this.#firstRow + countBefore(this.#free, this.#symmetry.squares[star] as number);
    const row = this.#rows[index] as number;
    return this.#isMirrored ? this.#symmetry.back.of(row) : row;
  }
}

/** Finds the arrangements that one side's moves lead to, in this table or a smaller one. */
export class Successors {
  readonly #slice: Slice;
  readonly #source: RowSource;
  /** By what a move takes and what it does to the Moons, which together decide the slice. */
  #readers: (SliceReader | undefined)[] | undefined;

  constructor(slice: Slice, source: RowSource) {
    this.#slice = slice;
    this.#source = source;
  }

  /** The selected arrangement after a move. It is valid until the next call. */
  after(from: number, to: number): SliceReader {
    const slice = this.#slice;
    const attackers = afterMove(slice.attackers, from, to);
    const suns = afterMove(slice.suns, from, to);
    const taken = kindAt(to, slice.suns, slice.moons);
    const changesMoons = (slice.moons & ((1 << from) | (1 << to))) !== 0;
    const moonFrom = (slice.moons >> from) & 1 ? from : STAR_SQUARE;
    const key = (taken << 10) | (changesMoons ? (moonFrom << 5) | to : 0);
    const reader = this.#readers?.[key] ?? this.#open(key, attackers, suns, from, to);
    reader.select(suns & attackers, suns & ~attackers);
    return reader;
  }

  #open(key: number, attackers: number, suns: number, from: number, to: number): SliceReader {
    const moons = afterMove(this.#slice.moons, from, to);
    const layout = this.#slice.layout.all.of(materialOf(attackers, suns, moons));
    // Made only now, as in a late ply most slices have no move to look at.
    this.#readers ??= new Array(3 * 1024);
    this.#readers[key] = new SliceReader(layout, attackers, moons, this.#source);
    return this.#readers[key];
  }
}
