import { ATTACKED, FOE, MOON, MOONS, OWN, SIDE, SUN, SUNS } from "../moves/constants";
import { lastSquare } from "../moves/geometry";
import { kindAt, slot } from "../moves/move-generator";
import type { Path } from "./path";
import { MOST_PLIES } from "./scores";
import { BAD_CAPTURE, GOOD_CAPTURE, HISTORY_BITS, KILLER, LIST, QUIET } from "./tuning";
import { pieceValue } from "./weights";

// A list keeps each move's rank in the bits above it, so that the greatest is the one to try first.

/** Guesses which moves are best, and learns from the ones that were. */
export class MoveOrder {
  readonly #path: Path;
  readonly #lists = new Int32Array(MOST_PLIES * LIST);
  readonly #killers = new Int32Array(MOST_PLIES);
  /** By the piece's slot and the to-square. */
  readonly #history = new Int16Array(256 * 32);
  readonly #values = new Int32Array(3);

  constructor(path: Path) {
    this.#path = path;
    for (const kind of [SUN, MOON]) this.#values[kind] = pieceValue(path.reach, kind);
  }

  /** Lists the ply's moves that end on a `wanted` square, but for `skipped`. Returns how many. */
  list(ply: number, wanted: number, skipped: number): number {
    const path = this.#path;
    const lists = this.#lists;
    const foe = path.read(ply, FOE);
    const suns = path.read(ply, SUNS);
    const moons = path.read(ply, MOONS);
    const attacked = path.read(ply, ATTACKED);
    const killer = this.#killers[ply] as number;
    let end = ply * LIST;
    for (let pieces = path.read(ply, OWN); pieces !== 0; ) {
      const from = lastSquare(pieces);
      pieces ^= 1 << from;
      let targets = path.read(ply, from) & wanted;
      if (targets === 0) continue;
      const kind = kindAt(from, suns, moons);
      const value = this.#values[kind] as number;
      const history = slot(path.read(ply, SIDE), kind, from) << 5;
      const rescue = ((attacked >> from) & 1) * value;
      while (targets !== 0) {
        const to = lastSquare(targets);
        targets ^= 1 << to;
        const move = (from << 5) | to;
        if (move === skipped) continue;
        const risk = ((attacked >> to) & 1) * value;
        let rank: number;
        if ((foe >> to) & 1) {
          const victim = this.#values[kindAt(to, suns, moons)] as number;
          rank = (victim >= risk ? GOOD_CAPTURE : BAD_CAPTURE) + victim * 4 - risk;
        } else if (move === killer) rank = KILLER;
        else rank = QUIET + (this.#history[history | to] as number) + (rescue - risk) * 16;
        lists[end++] = (rank << 10) | move;
      }
    }
    return end - ply * LIST;
  }

  /** Takes the best of the first `count` moves out of the ply's list. */
  take(ply: number, count: number): number {
    const lists = this.#lists;
    const last = ply * LIST + count - 1;
    let best = lists[last] as number;
    for (let index = ply * LIST; index < last; index++) {
      // Keeps the greater of the two and leaves the other, with no branch to mispredict.
      const other = lists[index] as number;
      const gain = (other - best) & ((best - other) >> 31);
      best = (best + gain) | 0;
      lists[index] = other - gain;
    }
    // Parked behind the list, where `learn` finds the moves that were tried.
    lists[last] = best;
    return best & 1023;
  }

  /** Rewards the quiet move that refuted a position, and blames the listed ones tried before it. */
  learn(ply: number, depth: number, move: number, left: number, listed: number): void {
    const bonus = Math.min(depth * depth * 24, 1500);
    this.#killers[ply] = move;
    this.#nudge(ply, move, bonus);
    for (let index = left + 1; index < listed; index++) {
      this.#nudge(ply, (this.#lists[ply * LIST + index] as number) & 1023, 0 - bonus);
    }
  }

  /** Whether a capture lands on a guarded square, with a piece worth more than it takes. */
  isSacrifice(ply: number, move: number): boolean {
    if (((this.#path.read(ply, ATTACKED) >> (move & 31)) & 1) === 0) return false;
    const given = this.#values[this.#kindAt(ply, move >> 5)] as number;
    return given > (this.#values[this.#kindAt(ply, move & 31)] as number);
  }

  #kindAt(ply: number, square: number): number {
    return kindAt(square, this.#path.read(ply, SUNS), this.#path.read(ply, MOONS));
  }

  #nudge(ply: number, move: number, bonus: number): void {
    const path = this.#path;
    if ((path.read(ply, FOE) >> (move & 31)) & 1) return;
    const index = (slot(path.read(ply, SIDE), this.#kindAt(ply, move >> 5), 0) << 5) | move;
    const old = this.#history[index] as number;
    this.#history[index] = old + bonus - (Math.imul(old, Math.abs(bonus)) >> HISTORY_BITS);
  }
}
