import { MOON } from "../../moves/constants";
import { between, countSquares, lastSquare, SQUARES, sight, squaresOf } from "../../moves/geometry";
import { afterMove, slot } from "../../moves/move-generator";
import { ATTACKER, type Layout } from "../layout";
import type { ListSource } from "./position-list";
import { Slice } from "./slice";
import { STAR_SQUARE, type Successors } from "./successors";

/**
 * Gathers the positions of one slice from which a move leads to a decided position.
 * A Star blocks a move by standing on its path: that takes out a row, or a bit of every row.
 */
export class Predecessors {
  /** For each arrangement, the squares of the attacker's Star that have a row. */
  readonly stars: Int32Array;
  /** For each arrangement, a row for each square. */
  readonly #rows: Int32Array;

  constructor(layout: Layout) {
    this.stars = new Int32Array(layout.arrangements);
    this.#rows = new Int32Array(layout.arrangements * SQUARES);
  }

  /** Gives a row, and clears it. */
  take(arrangement: number, star: number): number {
    const row = this.#rows[arrangement * SQUARES + star] as number;
    this.#rows[arrangement * SQUARES + star] = 0;
    return row;
  }

  /** Takes back each of `side`'s moves that captures nothing and leads to a listed position. */
  addQuietMoves(slice: Slice, side: number, decided: ListSource): void {
    const list = decided(slice.number);
    for (let at = 0; at < list.length; at += 2 + countSquares(list[at + 1] as number)) {
      slice.select(list[at] as number);
      this.#addStarMoves(slice, side, list, at);
      this.#addSunMoves(slice, side, list, at);
    }
    const { attackerMoons, moons, reach } = slice;
    for (const from of squaresOf(side === ATTACKER ? attackerMoons : moons ^ attackerMoons)) {
      const targets = (reach[slot(side, MOON, from)] as number) & sight(from, moons) & ~moons;
      for (const to of squaresOf(targets)) this.#addMoonMove(slice, from, to, decided);
    }
  }

  /** Adds the selected arrangement's positions in which the attacker wins by a capture. */
  addCaptures(slice: Slice, lost: Successors): void {
    const { arrangement, occupied, free, defenders } = slice;
    const rows = this.#rows;
    const first = arrangement * SQUARES;
    for (let pieces = slice.attackers; pieces !== 0; ) {
      const from = lastSquare(pieces);
      pieces ^= 1 << from;
      for (let victims = slice.attacks(ATTACKER, from, occupied) & defenders; victims !== 0; ) {
        const to = lastSquare(victims);
        victims ^= 1 << to;
        const clear = free & ~between(from, to);
        const next = lost.after(from, to);
        for (let stars = clear; stars !== 0; ) {
          const star = lastSquare(stars);
          stars ^= 1 << star;
          (rows[first + star] as number) |= next.row(star) & clear;
        }
      }
    }
    for (let victims = defenders; victims !== 0; ) {
      const to = lastSquare(victims);
      victims ^= 1 << to;
      this.#addStarMovesTo(slice, to, lost.after(STAR_SQUARE, to).row(to));
    }
    this.stars[arrangement] = free;
  }

  #addStarMoves(slice: Slice, side: number, list: Int32Array, at: number): void {
    for (let stars = list[at + 1] as number, next = at + 2; stars !== 0; next++) {
      const star = lastSquare(stars);
      stars ^= 1 << star;
      const row = list[next] as number;
      if (side === ATTACKER) this.#addStarMovesTo(slice, star, row);
      else this.#add(slice.arrangement, star, slice.originsOfAny(row, star));
    }
  }

  /** The moves of the attacker's Star to `to`, where it then has this row. */
  #addStarMovesTo(slice: Slice, to: number, row: number): void {
    if (row === 0) return;
    const origins = slice.starOrigins(ATTACKER, to, slice.occupied);
    for (let stars = origins & slice.free; stars !== 0; ) {
      const from = lastSquare(stars);
      stars ^= 1 << from;
      this.#add(slice.arrangement, from, row & ~(between(from, to) | (1 << from)));
    }
  }

  #addSunMoves(slice: Slice, side: number, list: Int32Array, at: number): void {
    const { layout, attackers, suns, moons, occupied, free } = slice;
    const rows = this.#rows;
    const listed = list[at + 1] as number;
    for (let pieces = suns & (side === ATTACKER ? attackers : ~attackers); pieces !== 0; ) {
      const to = lastSquare(pieces);
      pieces ^= 1 << to;
      for (let origins = slice.attacks(side ^ 1, to, occupied) & free; origins !== 0; ) {
        const from = lastSquare(origins);
        origins ^= 1 << from;
        const clear = ~(between(from, to) | (1 << from));
        const attackerSuns = afterMove(suns & attackers, to, from);
        const defenderSuns = afterMove(suns & ~attackers, to, from);
        const earlier = layout.arrangementOf(attackerSuns, defenderSuns, moons);
        const first = earlier * SQUARES;
        (this.stars[earlier] as number) |= listed & clear;
        for (let stars = listed, next = at + 2; stars !== 0; next++) {
          const star = lastSquare(stars);
          stars ^= 1 << star;
          // All ones if the attacker's Star is off the path. A branch here is often mispredicted.
          const kept = clear & (0 - ((clear >> star) & 1));
          (rows[first + star] as number) |= (list[next] as number) & kept;
        }
      }
    }
  }

  /** A Moon's move leads to another slice, whose list may be of a mirror image. */
  #addMoonMove(slice: Slice, from: number, to: number, decided: ListSource): void {
    const { layout, attackerMoons, moons } = slice;
    const attackers = afterMove(attackerMoons, from, to);
    const place = layout.placeOf(attackers, afterMove(moons, from, to) ^ attackers);
    const list = decided(place.slice);
    if (list.length === 0) return;
    const later = new Slice(layout, slice.sunList, place.slice);
    const { back, origins } = place.symmetry;
    const path = between(from, to) | (1 << from);
    for (let at = 0; at < list.length; at += 2 + countSquares(list[at + 1] as number)) {
      later.select(list[at] as number);
      const suns = back.of(later.suns);
      if ((suns & path) !== 0) continue;
      const attackerSuns = back.of(later.suns & later.attackers);
      const earlier = layout.arrangementOf(attackerSuns, suns ^ attackerSuns, moons);
      for (let stars = list[at + 1] as number, next = at + 2; stars !== 0; next++) {
        const mirrored = lastSquare(stars);
        stars ^= 1 << mirrored;
        const star = origins[mirrored] as number;
        if (((path >> star) & 1) === 0)
          this.#add(earlier, star, back.of(list[next] as number) & ~path);
      }
    }
  }

  #add(arrangement: number, star: number, row: number): void {
    (this.stars[arrangement] as number) |= 1 << star;
    (this.#rows[arrangement * SQUARES + star] as number) |= row;
  }
}
