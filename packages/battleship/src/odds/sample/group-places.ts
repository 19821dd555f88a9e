import type { Rng } from "@games/core";
import { codeAt, DOWN, xOf, yOf } from "../../notation/cells";
import { ROW, ROW_BITS } from "../../notation/grid";
import type { Evidence, ShipGroup } from "../evidence";
import type { Position } from "../positions";

/**
 * The squares that ships claim, as a bit mask for each line: the rows from 0, and the columns from
 * `ROW`. Whether a ship has room then takes one look, whichever way it lies.
 */
export type Claims = Int32Array;
export const LINES = 2 * ROW;

/**
 * Where a ship lies: its line times `ROW`, plus its first square's offset in that line. A shift
 * counts modulo 32, so shifting by a place shifts by its offset.
 */
export type Place = number;

export function placeOf({ placement }: Position): Place {
  const [x, y] = [xOf(placement), yOf(placement)];
  return placement >= DOWN ? codeAt(y, ROW + x) : codeAt(x, y);
}

/** A ship, and where it lies. */
export interface Located {
  readonly group: GroupPlaces;
  at: Place;
}

/** A source of layouts. */
export interface Sampler {
  /** Goes on for so many rounds, credits its ships' places, and gives the weight of all the layouts. */
  sample(rounds: number): number;
}

/** Stands for the first hit of a place that covers none. It comes after every square. */
export const NO_HIT = LINES * ROW;
const NO_PLACES: readonly Place[] = [];

/** Where the ships of one group may lie, and how much of a sample has had them in each place. */
export class GroupPlaces {
  readonly length: number;
  readonly size: number;
  readonly positions: readonly Position[];
  /** The place of each position. */
  readonly all: Int32Array;
  /** The places that cover no hit. */
  readonly unhit: Place[] = [];
  /** The places that the last search found clear. */
  readonly found: Int32Array;
  /** By place, how many hits it covers, and the first of them in reading order. */
  readonly hitCounts = new Uint8Array(LINES * ROW);
  readonly firstHits = new Int32Array(LINES * ROW);
  /** By place, its index in `all`. */
  readonly #indexes = new Uint16Array(LINES * ROW);
  /** 1 if a ship also claims the line beside it, and a square beyond its end. */
  readonly #margin: number;
  /** What a ship at offset 0 claims of its line. */
  readonly #mask: number;
  readonly #over: Place[][] = [];
  /** `unhit` as a mask for each line. */
  readonly #unhitMasks = new Int32Array(LINES);
  readonly #unhitLines: readonly number[];
  readonly #credits = new Float64Array(LINES * ROW);

  constructor({ positions, size }: ShipGroup, { options, hits }: Evidence) {
    this.length = positions[0]?.cells.length as number;
    this.size = size;
    this.all = Int32Array.from(positions, placeOf);
    this.found = new Int32Array(positions.length);
    this.positions = positions;
    this.#margin = options.touching ? 0 : 1;
    this.#mask = (1 << (this.length + this.#margin)) - 1;
    for (const [index, place] of this.all.entries()) {
      const covered = (positions[index] as Position).cells.filter((cell) => hits.includes(cell));
      this.#indexes[place] = index;
      for (const hit of covered) this.#over[hit] = [...this.over(hit), place];
      this.hitCounts[place] = covered.length;
      this.firstHits[place] = covered[0] ?? NO_HIT;
      if (covered.length === 0) this.unhit.push(place);
    }
    for (const place of this.unhit) (this.#unhitMasks[place >> ROW_BITS] as number) |= 1 << place;
    this.#unhitLines = [...new Set(this.unhit.map((place) => place >> ROW_BITS))];
  }

  /** The places that cover this hit. */
  over(hit: number): readonly Place[] {
    return this.#over[hit] ?? NO_PLACES;
  }

  isClear(claims: Claims, place: Place): boolean {
    return (this.#claimedAlong(claims, place >> ROW_BITS) & (this.#mask << place)) === 0;
  }

  /** Adds a ship that is clear, or takes away one that was added. */
  toggle(claims: Claims, place: Place): void {
    const margin = this.#margin;
    const line = place >> ROW_BITS;
    (claims[line] as number) ^= this.#mask << place;
    if (margin) (claims[line + 1] as number) ^= this.#mask << place;
    const first = xOf(place) + (line < ROW ? ROW : 0);
    const crossMask = (margin ? 0b11 : 0b1) << line;
    for (let cross = first, end = first + this.length + margin; cross < end; cross++) {
      (claims[cross] as number) ^= crossMask;
    }
  }

  /** Finds the clear places that cover no hit, and says how many there are. */
  findUnhit(claims: Claims): number {
    const { found } = this;
    const reach = this.length + this.#margin;
    let count = 0;
    for (const line of this.#unhitLines) {
      // Each pass doubles how far back a claim blocks the way.
      let blocked = this.#claimedAlong(claims, line);
      for (let done = 1; done < reach; done *= 2)
        blocked |= blocked >> Math.min(done, reach - done);
      for (let free = (this.#unhitMasks[line] as number) & ~blocked; free; free &= free - 1) {
        found[count++] = codeAt(31 - Math.clz32(free & -free), line);
      }
    }
    return count;
  }

  /**
   * The first clear place among so many `tries`, at even steps round `all` from `from`; or `from`.
   * The opposite step would lead back past the same blocked places, so as a proposal it is symmetric.
   */
  nextClear(claims: Claims, from: Place, step: number, tries: number): Place {
    const { all } = this;
    for (let index = this.#indexes[from] as number, left = tries; left > 0; left--) {
      // The remainder, without a division or a branch.
      index = (index - step) | 0;
      index = (index + (all.length & (index >> 31))) | 0;
      if (this.isClear(claims, all[index] as Place)) return all[index] as Place;
    }
    return from;
  }

  credit(place: Place, weight: number): void {
    (this.#credits[place] as number) += weight;
  }

  /**
   * Moves a ship to any place that is clear of the others and covers the same hits, and credits each
   * such place with its share of `weight`. That estimates the same odds as crediting only the one
   * that is picked, with far less noise (it is Rao-Blackwellisation).
   */
  resample(claims: Claims, from: Place, weight: number, rng: Rng): Place {
    const { found } = this;
    this.toggle(claims, from);
    const count = this.hitCounts[from] ? this.#findLike(claims, from) : this.findUnhit(claims);
    const share = weight / count;
    for (let index = 0; index < count; index++) this.credit(found[index] as Place, share);
    const place = found[rng.int(count)] as Place;
    this.toggle(claims, place);
    return place;
  }

  /** Adds each place's credit to its squares, and starts afresh. */
  collect(squares: Float64Array): void {
    this.positions.forEach(({ cells }, index) => {
      const credit = this.#credits[this.all[index] as Place] as number;
      for (const cell of cells) (squares[cell] as number) += credit;
    });
    this.#credits.fill(0);
  }

  #claimedAlong(claims: Claims, line: number): number {
    return (claims[line] as number) | (claims[line + this.#margin] as number);
  }

  /** The other ships cover all the other hits, so a clear place with as many hits has the same ones. */
  #findLike(claims: Claims, like: Place): number {
    let count = 0;
    for (const place of this.over(this.firstHits[like] as number)) {
      if (this.hitCounts[place] === this.hitCounts[like] && this.isClear(claims, place)) {
        this.found[count++] = place;
      }
    }
    return count;
  }
}

/** Whether no ship is on this hit. None may lie beside a hit, so only one that covers it claims it. */
export function isBare(claims: Claims, hit: number): boolean {
  return ((claims[yOf(hit)] as number) & (1 << hit)) === 0;
}
