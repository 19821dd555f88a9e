import type { Rng } from "@games/core";
import { type Clearance, findBlocked } from "../../board/clearance";
import { ACROSS, codeAt, DOWN, MAX_SIDE, xOf, yOf } from "../../notation/cells";
import type { ShipGroup } from "../evidence";
import type { Position } from "../positions";

/** A position, with the hits that it covers. */
export interface Place extends Position {
  readonly hits: readonly number[];
  /** Its index among all of its group's places. */
  readonly index: number;
}

const NO_PLACES: readonly Place[] = [];

/** Where the ships of one group may lie, and how much of a sample has had them in each place. */
export class GroupPlaces {
  readonly length: number;
  readonly size: number;
  readonly all: readonly Place[];
  /** How many hits each of them covers. */
  readonly hitCounts: Uint8Array;
  /** The places that cover no hit. */
  readonly unhit: Place[] = [];
  /** By placement. */
  readonly #places = new Array<Place>(DOWN + ACROSS);
  readonly #weights = new Float64Array(DOWN + ACROSS);
  readonly #over: Place[][] = [];
  /** `unhit` as a mask of columns for each row, across and down. */
  readonly #across = new Int32Array(MAX_SIDE);
  readonly #down = new Int32Array(MAX_SIDE);
  readonly #blocked = new Int32Array(MAX_SIDE + 1);
  /** The placements that the last call found clear. */
  readonly #clear: Int32Array;

  constructor({ positions, size }: ShipGroup, isHit: ReadonlySet<number>) {
    this.length = positions[0]?.cells.length as number;
    this.size = size;
    this.#clear = new Int32Array(positions.length);
    this.all = positions.map(({ placement, cells, claims }, index) => {
      return { placement, cells, claims, index, hits: cells.filter((cell) => isHit.has(cell)) };
    });
    this.hitCounts = Uint8Array.from(this.all, ({ hits }) => hits.length);
    for (const place of this.all) {
      this.#places[place.placement] = place;
      for (const hit of place.hits) this.#over[hit] = [...this.over(hit), place];
      if (place.hits.length === 0) this.#addUnhit(place);
    }
  }

  at(placement: number): Place {
    return this.#places[placement] as Place;
  }

  /** The places that cover this hit. */
  over(hit: number): readonly Place[] {
    return this.#over[hit] ?? NO_PLACES;
  }

  /** Finds the clear places that cover no hit, and says how many there are. */
  findUnhit(clearance: Clearance): number {
    const across = this.#findAlong(ACROSS, this.#across, clearance, 0);
    return this.length === 1 ? across : this.#findAlong(DOWN, this.#down, clearance, across);
  }

  /** One of the places that were just found. */
  found(index: number): Place {
    return this.at(this.#clear[index] as number);
  }

  credit({ placement }: Place, weight: number): void {
    (this.#weights[placement] as number) += weight;
  }

  /**
   * Moves a ship to any place that is clear of the others and covers the same hits, and credits each
   * such place with its share of `weight`. That estimates the same odds as crediting only the one
   * that is picked, with far less noise (it is Rao-Blackwellisation).
   */
  resample({ placement, hits }: Place, weight: number, clearance: Clearance, rng: Rng): Place {
    clearance.toggle(placement, this.length);
    const count = hits.length === 0 ? this.findUnhit(clearance) : this.#findOver(hits, clearance);
    const clear = this.#clear;
    const weights = this.#weights;
    const share = weight / count;
    for (let index = 0; index < count; index++)
      (weights[clear[index] as number] as number) += share;
    const place = this.found(rng.int(count));
    clearance.toggle(place.placement, this.length);
    return place;
  }

  /** Adds each place's credit to its squares, and starts afresh. */
  collect(squares: Float64Array): void {
    for (const { placement, cells } of this.all) {
      const weight = this.#weights[placement] as number;
      for (const cell of cells) (squares[cell] as number) += weight;
      this.#weights[placement] = 0;
    }
  }

  #addUnhit(place: Place): void {
    const { placement } = place;
    const masks = placement >= DOWN ? this.#down : this.#across;
    (masks[yOf(placement)] as number) |= 1 << xOf(placement);
    this.unhit.push(place);
  }

  /** Adds the clear places in one direction to the `found` so far. */
  #findAlong(flag: number, masks: Int32Array, clearance: Clearance, found: number): number {
    const clear = this.#clear;
    const blocked = this.#blocked;
    findBlocked(clearance, flag, this.length, blocked);
    let count = found;
    for (let y = clearance.rows.length - 2; y >= 0; y--) {
      for (let columns = (masks[y] as number) & ~(blocked[y] as number); columns !== 0; ) {
        const x = 31 - Math.clz32(columns);
        columns ^= 1 << x;
        clear[count++] = codeAt(x, y) | flag;
      }
    }
    return count;
  }

  /** The other ships cover all the other hits, so a clear place with as many hits has the same ones. */
  #findOver(hits: readonly number[], clearance: Clearance): number {
    let count = 0;
    for (const place of this.over(hits[0] as number)) {
      if (place.hits.length === hits.length && clearance.isClear(place.placement, this.length)) {
        this.#clear[count++] = place.placement;
      }
    }
    return count;
  }
}
