import { DRAWN, type EndgameTable } from "../endgames/endgame-table";
import type { GameState } from "../game-state";
import { between, countSquares, EVERY_SQUARE, firstSquare } from "../geometry";
import { ATTACKED, afterMove, FRAME, generate, kindAt, slot } from "../move-generator";
import { MOVE_LIMIT, type Position } from "../position";
import type { Budget } from "./budget";
import { Evaluator } from "./evaluator";
import { MoveOrder } from "./move-order";
import { DECISIVE, delay, distanceOf, INFINITE, isDecisive, MOST_PLIES, WIN } from "./scores";
import {
  AT_LEAST,
  AT_MOST,
  depthIn,
  EXACTLY,
  hash,
  moveIn,
  packEntry,
  scoreIn,
  type TranspositionTable,
} from "./transposition-table";

const KEY_FACTOR = 0x2c1b3c6d;
const LOCK_FACTOR = 0x297a2d39;
/** From this count of quiet plies on, the move limit is near enough to tell positions apart. */
const LATE_CLOCK = 34;

/** Alpha-beta search below the root, for one variant. */
export class Tree {
  /** Searches every move to the full depth, and scores all that is not a forced win as 0. */
  exhaustive = false;
  /** Once set, every score on the way back up is meaningless. */
  stopped = false;
  readonly #reach: Int32Array;
  readonly #table: TranspositionTable;
  readonly #endgames: EndgameTable | null;
  readonly #evaluator: Evaluator;
  readonly #order: MoveOrder;
  readonly #frames = new Int32Array(MOST_PLIES * FRAME);
  /** The locks of the game's earlier positions, then from `MOVE_LIMIT` on those of each ply. */
  readonly #path = new Int32Array(MOVE_LIMIT + MOST_PLIES);
  /** Each ply's best line, ended by 0. */
  readonly #lines = new Int16Array(MOST_PLIES * MOST_PLIES);
  /** No repetition reaches back past this ply: the game's first known position, or a pass. */
  #floor = 0;
  #budget: Budget | null = null;
  // Nodes are counted down in batches, which keeps the hot counter a small integer.
  #granted = 0;
  #left = 0;

  constructor(
    reach: Int32Array,
    weights: Int16Array,
    table: TranspositionTable,
    endgames: EndgameTable | null,
  ) {
    this.#reach = reach;
    this.#table = table;
    this.#endgames = endgames;
    this.#evaluator = new Evaluator(reach, weights);
    this.#order = new MoveOrder(reach);
  }

  get nodes(): number {
    return this.#granted - this.#left;
  }

  begin({ position, earlier }: GameState): void {
    [...earlier, position].forEach(({ side, own, foe, suns, moons }, index) => {
      const lock = hash(LOCK_FACTOR, side, own, foe, suns, moons);
      this.#path[MOVE_LIMIT - earlier.length + index] = lock;
    });
    this.#floor = 0 - earlier.length;
    this.#granted = 0;
    this.#left = 0;
  }

  /** Searches on under another budget. */
  resume(budget: Budget): void {
    this.#budget = budget;
    this.#granted = this.nodes;
    this.#left = 0;
    this.stopped = false;
  }

  /** Scores a position one ply below the root, for its side to move. */
  score(position: Position, clock: number, depth: number, alpha: number, beta: number): number {
    const { side, own, foe, suns, moons } = position;
    return this.#search(side, own, foe, suns, moons, clock, 1, depth, alpha, beta);
  }

  /** The best line from the position last scored, if its score fell inside the window. */
  line(): number[] {
    return [...this.#lines.subarray(MOST_PLIES, this.#lines.indexOf(0, MOST_PLIES))];
  }

  /** At depth 0 and below this is the quiescence search, which tries only captures and escapes. */
  #search(
    side: number,
    own: number,
    foe: number,
    suns: number,
    moons: number,
    clock: number,
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    if (this.#left === 0 && !this.#refill()) return 0;
    this.#left--;
    const isMainLine = beta - alpha > 1;
    if (isMainLine) this.#lines[ply * MOST_PLIES] = 0;
    const lock = hash(LOCK_FACTOR, side, own, foe, suns, moons);
    this.#path[MOVE_LIMIT + ply] = lock;
    if (clock >= 4 && this.#repeats(lock, ply, clock)) return 0;
    // A nearer win is known already.
    if (alpha >= WIN - ply - 1) return alpha;
    if (beta <= ply - WIN) return beta;

    const selective = !this.exhaustive;
    let key = 0;
    let entry = 0;
    const salted = lock ^ (clock < LATE_CLOCK ? 0 : clock << 1) ^ (selective ? 0 : 1);
    if (depth > 0) {
      key = hash(KEY_FACTOR, side, own, foe, suns, moons) ^ (salted ^ lock);
      entry = this.#table.find(key, salted);
      if (!isMainLine && depthIn(entry) >= depth) {
        const stored = scoreIn(entry);
        const score = delay(stored, ply);
        const isInTime = !isDecisive(stored) || clock + distanceOf(stored) <= MOVE_LIMIT;
        if (entry & (score >= beta ? AT_LEAST : AT_MOST) && isInTime) return score;
      }
    }

    const reach = this.#reach;
    const frames = this.#frames;
    const at = ply * FRAME;
    const total = generate(reach, side, own, foe, suns, moons, frames, at);
    if (total === 0) return ply - WIN;
    if (clock >= MOVE_LIMIT || (suns | moons) === 0 || ply >= MOST_PLIES - 2) return 0;
    if (this.#endgames !== null && (depth <= 0 || !isMainLine)) {
      const distance = this.#endgames.distance(side, own, foe, suns, moons);
      if (distance === DRAWN) return 0;
      if (distance >= 0 && clock + distance <= MOVE_LIMIT) {
        return distance & 1 ? WIN - ply - distance : ply + distance - WIN;
      }
    }
    if (!selective && depth <= 0) return 0;

    const attacked = frames[at + ATTACKED] as number;
    const inCheck = (attacked & own & ~(suns | moons)) !== 0;
    let best = -INFINITE;
    let wanted = EVERY_SQUARE;
    let estimate = 0;
    if (selective && !inCheck) {
      const raw = this.#evaluator.evaluate(side, own, foe, suns, moons, attacked);
      // An edge fades as the move limit nears, which urges the stronger side on.
      estimate = ((Math.max(-7000, Math.min(7000, raw)) * (96 - clock)) / 96) | 0;
      if (depth <= 0) {
        if (estimate >= beta) return estimate;
        best = estimate;
        wanted = foe;
      } else if (!isMainLine && estimate >= beta && !isDecisive(beta)) {
        if (depth <= 4 && estimate - P.rfp * depth >= beta) return estimate;
        // If passing would still be good enough, so is some move. With few pieces it may not be.
        if (depth >= 3 && this.#floor !== ply && countSquares(own) > P.nullPieces) {
          const floor = this.#floor;
          this.#floor = ply + 1;
          const rest = depth - P.nullR - (depth >> 2);
          const score =
            0 -
            this.#search(side ^ 1, foe, own, suns, moons, clock, ply + 1, rest, 0 - beta, 1 - beta);
          this.#floor = floor;
          if (score >= beta) return beta;
        }
      }
    }

    const order = this.#order;
    let first = moveIn(entry);
    if (
      first !== 0 &&
      !((own >> (first >> 5)) & ((frames[at + (first >> 5)] as number) >> (first & 31)) & 1)
    ) {
      first = 0;
    }
    if (selective && depth >= P.iir && first === 0) depth--;
    const star = firstSquare(foe & ~(suns | moons));
    let bound = AT_MOST;
    let bestMove = first;
    let listed = 0;
    let left = 0;
    if (best > alpha) alpha = best;
    for (let tried = 0; ; tried++) {
      let move = first;
      if (tried > 0 || first === 0) {
        // The table's move often settles the matter before any list is made.
        if (listed === 0) {
          listed = left = order.list(ply, frames, at, side, own, foe, suns, moons, wanted, first);
        }
        if (left === 0) break;
        move = order.take(ply, left--);
      }
      const from = move >> 5;
      const to = move & 31;
      const isCapture = ((foe >> to) & 1) !== 0;
      const isGuarded = ((attacked >> to) & 1) !== 0;
      const nextFoe = own ^ (1 << from) ^ (1 << to);
      const nextOwn = foe & ~(1 << to);
      let nextDepth = depth - 1;
      let reduction = 0;
      if (selective) {
        const range = reach[slot(side, kindAt(from, suns, moons), to)] as number;
        const checks =
          ((range >> star) & 1) !== 0 && (between(to, star) & (nextOwn | nextFoe)) === 0;
        if (depth <= 0) {
          if (
            inCheck
              ? !isCapture && best > -DECISIVE && depth < P.qev
              : isGuarded && !checks && order.isSacrifice(from, to, suns, moons)
          )
            continue;
        } else if (checks ? P.checkExt && !isGuarded : total === 1 && P.single) {
          if (ply < 40) nextDepth++;
        } else if (tried > 0 && !isCapture && !inCheck && !checks) {
          if (!isMainLine && depth <= 3 && best > -DECISIVE && !isDecisive(alpha)) {
            if (estimate + P.fut * depth <= alpha || tried >= P.lmp + depth * depth * 2) continue;
          }
          if (depth >= 3 && tried >= P.lmrMin) {
            reduction = Math.min(
              depth - 2,
              (((32 - Math.clz32(depth)) * (32 - Math.clz32(tried)) * P.lmr) >> 4) +
                (isGuarded ? P.lmrG : 0) -
                (isMainLine ? 1 : 0),
            );
          }
        }
      }
      const nextSuns = afterMove(suns, from, to);
      const nextMoons = afterMove(moons, from, to);
      const nextClock = isCapture ? 0 : clock + 1;
      // A later move has to earn the full depth, and then the full window.
      let ceiling = tried === 0 || depth <= 0 ? beta : alpha + 1;
      let score: number;
      for (;;) {
        const reached = reduction > 0 ? nextDepth - reduction : nextDepth;
        score =
          0 -
          this.#search(
            side ^ 1,
            nextOwn,
            nextFoe,
            nextSuns,
            nextMoons,
            nextClock,
            ply + 1,
            reached,
            0 - ceiling,
            0 - alpha,
          );
        if (score <= alpha) break;
        if (reduction > 0) reduction = 0;
        else if (ceiling < beta && score < beta) ceiling = beta;
        else break;
      }
      if (this.stopped) return 0;
      if (score <= best) continue;
      best = score;
      if (score <= alpha) continue;
      bestMove = move;
      if (score >= beta) {
        bound = AT_LEAST;
        if (depth > 0 && !isCapture)
          order.learn(ply, depth, move, side, foe, suns, moons, left, listed);
        break;
      }
      bound = EXACTLY;
      alpha = score;
      this.#extendLine(ply, move);
    }
    if (depth > 0) {
      this.#table.store(key, salted, packEntry(delay(best, 0 - ply), bestMove, depth, bound));
    }
    return best;
  }

  #refill(): boolean {
    if (this.stopped) return false;
    this.#left = (this.#budget as Budget).grant(this.#granted) | 0;
    this.#granted += this.#left;
    this.stopped = this.#left === 0;
    return !this.stopped;
  }

  /** A third occurrence is a draw; so is a second inside the tree, which can be forced again. */
  #repeats(lock: number, ply: number, clock: number): boolean {
    const oldest = Math.max(ply - clock, this.#floor);
    let seen = false;
    for (let earlier = ply - 4; earlier >= oldest; earlier -= 2) {
      if (this.#path[MOVE_LIMIT + earlier] !== lock) continue;
      if (seen || earlier > 0) return true;
      seen = true;
    }
    return false;
  }

  #extendLine(ply: number, move: number): void {
    const lines = this.#lines;
    let index = ply * MOST_PLIES;
    for (let next = move; ; next = lines[index++ + MOST_PLIES] as number) {
      lines[index] = next;
      if (next === 0) return;
    }
  }
}
const P = {
  rfp: 60,
  nullPieces: 2,
  nullR: 3,
  iir: 5,
  qev: -1,
  checkExt: 1,
  single: 0,
  fut: 70,
  lmp: 5,
  lmrMin: 2,
  lmr: 4,
  lmrG: 1,
};
