import { firstSquare } from "../geometry";
import { ATTACKED, kindAt, MOON, SUN, slot } from "../move-generator";
import { MOST_PLIES } from "./scores";
import { pieceValue } from "./weights";

// In the search a move is `from << 5 | to`, and 0 is none. A list keeps each move's rank in the
// bits above it, so that the greatest number is the move to try first.

/** More than any position has: a box can be entered from 8 directions at most. */
export const LIST = 200;
const GOOD_CAPTURE = 1 << 19;
const KILLER = 1 << 18;
const QUIET = 1 << 16;
const HISTORY_LIMIT = 1 << 13;

/** Guesses which moves are best, and learns from the ones that were. */
export class MoveOrder {
  readonly #lists = new Int32Array(MOST_PLIES * LIST);
  readonly #killers = new Int32Array(MOST_PLIES);
  /** By the piece's slot and the to-square. */
  readonly #history = new Int16Array(256 * 32);
  readonly #values = new Int32Array(3);

  constructor(reach: Int32Array) {
    for (const kind of [SUN, MOON]) this.#values[kind] = pieceValue(reach, kind);
  }

  /**
   * Lists the moves that the generator wrote at `frames[at]`, if they end on a `wanted` square and
   * are not `skipped`. Returns how many.
   */
  list(
    ply: number,
    frames: Int32Array,
    at: number,
    side: number,
    own: number,
    foe: number,
    suns: number,
    moons: number,
    wanted: number,
    skipped: number,
  ): number {
    const lists = this.#lists;
    const attacked = frames[at + ATTACKED] as number;
    const killer = this.#killers[ply] as number;
    let end = ply * LIST;
    for (let pieces = own; pieces !== 0; pieces &= pieces - 1) {
      const from = firstSquare(pieces);
      let targets = (frames[at + from] as number) & wanted;
      if (targets === 0) continue;
      const kind = kindAt(from, suns, moons);
      const value = this.#values[kind] as number;
      const history = slot(side, kind, from) << 5;
      const rescue = ((attacked >> from) & 1) * value;
      for (; targets !== 0; targets &= targets - 1) {
        const to = firstSquare(targets);
        const move = (from << 5) | to;
        if (move === skipped) continue;
        const risk = ((attacked >> to) & 1) * value;
        let rank: number;
        if ((foe >> to) & 1) {
          const victim = this.#values[kindAt(to, suns, moons)] as number;
          rank = (victim >= risk ? GOOD_CAPTURE : KILLER >> 1) + victim * 4 - risk;
        } else if (move === killer) rank = KILLER;
        else rank = QUIET + (this.#history[history + to] as number) + (rescue - risk) * 16;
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
      best += gain;
      lists[index] = other - gain;
    }
    // Parked behind the list, where `learn` finds the moves that were tried.
    lists[last] = best;
    return best & 1023;
  }

  /** Rewards the quiet move that refuted a position, and blames the listed ones tried before it. */
  learn(
    ply: number,
    depth: number,
    move: number,
    side: number,
    foe: number,
    suns: number,
    moons: number,
    left: number,
    listed: number,
  ): void {
    const bonus = Math.min(depth * depth * 24, 1500);
    this.#killers[ply] = move;
    this.#nudge(side, move, suns, moons, bonus);
    for (let index = left + 1; index < listed; index++) {
      const tried = (this.#lists[ply * LIST + index] as number) & 1023;
      if (((foe >> (tried & 31)) & 1) === 0) this.#nudge(side, tried, suns, moons, -bonus);
    }
  }

  /** Whether a capture on a guarded square gives up more than it takes. */
  isSacrifice(from: number, to: number, suns: number, moons: number): boolean {
    const values = this.#values;
    return (
      (values[kindAt(from, suns, moons)] as number) > (values[kindAt(to, suns, moons)] as number)
    );
  }

  #nudge(side: number, move: number, suns: number, moons: number, bonus: number): void {
    const index = (slot(side, kindAt(move >> 5, suns, moons), 0) << 5) + move;
    const old = this.#history[index] as number;
    this.#history[index] = old + bonus - (((old * Math.abs(bonus)) / HISTORY_LIMIT) | 0);
  }
}
