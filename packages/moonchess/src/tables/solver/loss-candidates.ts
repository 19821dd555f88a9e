import { between, lastSquare } from "../../moves/geometry";
import { DEFENDER } from "../layout";
import type { Slice } from "./slice";
import { STAR_SQUARE, type Successors } from "./successors";

/**
 * Some positions of one arrangement, with the defender to move, from which those that have a
 * defence are struck out. A defence is a move to a position that the attacker has not won.
 */
export class LossCandidates {
  /** The squares of the attacker's Star whose rows are not empty. */
  stars = 0;
  /** By the square of the attacker's Star. */
  readonly rows = new Int32Array(32);

  put(star: number, row: number): void {
    this.rows[star] = row;
    // The sign of a row's negation says whether it is empty, with no branch to mispredict.
    this.stars = (this.stars & ~(1 << star)) | (((0 - row) >>> 31) << star);
  }

  tryCaptures(slice: Slice, won: Successors): void {
    this.#tryMoves(slice, slice.defenders, slice.attackers, won);
    for (let victims = slice.attackers; victims !== 0 && this.stars !== 0; ) {
      const to = lastSquare(victims);
      victims ^= 1 << to;
      const next = won.after(STAR_SQUARE, to);
      for (let stars = this.stars; stars !== 0; ) {
        const star = lastSquare(stars);
        stars ^= 1 << star;
        const saved = slice.originsOfAny(~next.row(star) & (1 << to), star);
        this.put(star, (this.rows[star] as number) & ~saved);
      }
    }
  }

  /** Sets a row, less the positions in which the Star can flee. `won` is the same row of the wins. */
  putCornered(slice: Slice, star: number, row: number, won: number): void {
    const refuges = (slice.free ^ (1 << star)) & ~won;
    this.put(star, row & ~slice.originsOfAny(refuges, star));
  }

  /** The Suns go first, since their moves stay in the slice, and so in the cache. */
  tryQuietMoves(slice: Slice, won: Successors): void {
    this.#tryMoves(slice, slice.defenders & slice.suns, slice.free, won);
    this.#tryMoves(slice, slice.defenders & slice.moons, slice.free, won);
  }

  #tryMoves(slice: Slice, movers: number, wanted: number, won: Successors): void {
    for (let pieces = movers; pieces !== 0; ) {
      const from = lastSquare(pieces);
      pieces ^= 1 << from;
      for (let targets = slice.attacks(DEFENDER, from, slice.occupied) & wanted; targets !== 0; ) {
        if (this.stars === 0) return;
        const to = lastSquare(targets);
        targets ^= 1 << to;
        // Either Star blocks the move by standing here.
        const path = between(from, to) | (1 << to);
        const next = won.after(from, to);
        for (let stars = this.stars & ~path; stars !== 0; ) {
          const star = lastSquare(stars);
          stars ^= 1 << star;
          this.put(star, (this.rows[star] as number) & (next.row(star) | path));
        }
      }
    }
  }
}
