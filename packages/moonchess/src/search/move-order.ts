import { ATTACKED, FOE, MOON, MOONS, OWN, SIDE, SUN, SUNS } from "../moves/constants";
import { lastSquare } from "../moves/geometry";
import { kindAt, slot } from "../moves/move-generator";
import { MOST_PLIES } from "./scores";
import { BAD_CAPTURE, GOOD_CAPTURE, HISTORY_BITS, KILLER, LIST, QUIET } from "./tuning";
import { pieceValue } from "./weights";

// In the search a move is `from << 5 | to`, and 0 is none. A list keeps each move's rank in the
// bits above it, so that the greatest number is the move to try first.

/** Guesses which moves are best, and learns from the ones that were. */
export class MoveOrder {
  readonly #frames: Int32Array;
  readonly #lists = new Int32Array(MOST_PLIES * LIST);
  readonly #killers = new Int32Array(MOST_PLIES);
  /** By the piece's slot and the to-square. */
  readonly #history = new Int16Array(256 * 32);
  readonly #values = new Int32Array(3);

  /** `frames` are those of the search's `Path`. */
  constructor(reach: Int32Array, frames: Int32Array) {
    this.#frames = frames;
    for (const kind of [SUN, MOON]) this.#values[kind] = pieceValue(reach, kind);
  }

  /** Lists the ply's moves that end on a `wanted` square, but for `skipped`. Returns how many. */
  list(ply: number, wanted: number, skipped: number): number {
    const frames = this.#frames;
    const lists = this.#lists;
    const at = ply << 5;
    const foe = frames[at | FOE] as number;
    const suns = frames[at | SUNS] as number;
    const moons = frames[at | MOONS] as number;
    const attacked = frames[at | ATTACKED] as number;
    const killer = this.#killers[ply] as number;
    let end = ply * LIST;
    for (let pieces = frames[at | OWN] as number; pieces !== 0; ) {
      const from = lastSquare(pieces);
      pieces ^= 1 << from;
      let targets = (frames[at | from] as number) & wanted;
      if (targets === 0) continue;
      const kind = kindAt(from, suns, moons);
      const value = this.#values[kind] as number;
      const history = slot(frames[at | SIDE] as number, kind, from) << 5;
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
    this.#nudge(ply << 5, move, bonus);
    for (let index = left + 1; index < listed; index++) {
      this.#nudge(ply << 5, (this.#lists[ply * LIST + index] as number) & 1023, 0 - bonus);
    }
  }

  /** Whether a capture lands on a guarded square, with a piece worth more than it takes. */
  isSacrifice(ply: number, move: number): boolean {
    const at = ply << 5;
    if ((((this.#frames[at | ATTACKED] as number) >> (move & 31)) & 1) === 0) return false;
    const given = this.#values[this.#kindAt(at, move >> 5)] as number;
    return given > (this.#values[this.#kindAt(at, move & 31)] as number);
  }

  #kindAt(at: number, square: number): number {
    return kindAt(square, this.#frames[at | SUNS] as number, this.#frames[at | MOONS] as number);
  }

  #nudge(at: number, move: number, bonus: number): void {
    const frames = this.#frames;
    if (((frames[at | FOE] as number) >> (move & 31)) & 1) return;
    const index = (slot(frames[at | SIDE] as number, this.#kindAt(at, move >> 5), 0) << 5) | move;
    const old = this.#history[index] as number;
    this.#history[index] = old + bonus - (Math.imul(old, Math.abs(bonus)) >> HISTORY_BITS);
  }
}
