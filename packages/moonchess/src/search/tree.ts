import { ATTACKED, COVERED, FOE, MOONS, MOVE_LIMIT, OWN, SIDE, SUNS } from "../moves/constants";
import type { GameState } from "../moves/game-state";
import { countSquares, EVERY_SQUARE } from "../moves/geometry";
import { DRAWN, type EndgameTable } from "../tables/endgame-table";
import { assertFits } from "../tables/handles";
import type { TableSet } from "../tables/tables";
import { Estimator } from "./estimator";
import { MoveOrder } from "./move-order";
import { Path } from "./path";
import {
  DECISIVE,
  delay,
  distanceOf,
  INFINITE,
  isDecisive,
  MOST_PLIES,
  OPEN,
  TABLE_WIN,
  WIN,
} from "./scores";
import {
  AT_LEAST,
  AT_MOST,
  depthIn,
  EXACTLY,
  moveIn,
  packEntry,
  scoreIn,
  type TranspositionTable,
} from "./transposition-table";
import {
  CAPTURE_PLIES,
  CROWD,
  CROWDED_CAPTURE_PLIES,
  FEW_PIECES,
  isFutile,
  isSafelyAbove,
  LAST_EXTENDED_PLY,
  LATE_CLOCK,
  lateMoveReduction,
  POLL_EVERY,
  RECAPTURE_PLIES,
} from "./tuning";

/** Solved positions that a search may look up. */
export interface Knowledge {
  readonly endgames?: EndgameTable;
  readonly tables?: TableSet;
}

/** When a search has to stop. */
export interface Budget {
  readonly nodes: number;
  readonly shouldStop?: () => boolean;
}

/** Alpha-beta search below the root, for one variant. */
export class Tree {
  /** Searches every move to the full depth, and scores all that is not a forced win as 0. */
  exhaustive = false;
  /** Once set, every score on the way back up is meaningless. */
  stopped = false;
  readonly reach: Int32Array;
  readonly tables: TableSet | undefined;
  readonly #estimator: Estimator;
  readonly #table: TranspositionTable;
  readonly #endgames: EndgameTable | undefined;
  readonly #path: Path;
  readonly #order: MoveOrder;
  /** Each ply's best line, ended by 0. */
  readonly #lines = new Int16Array(MOST_PLIES * MOST_PLIES);
  #lastExtendedPly = 0;
  #capturePlies = 0;
  /** The tables, unless they have the root, whose moves they have then judged already. */
  #tablesBelow: TableSet | undefined;
  /** Keeps apart the table's entries that one side's ambition has coloured from the other's. */
  #salt = 0;
  #budget: Budget = { nodes: 0 };
  // Nodes are counted down in batches, which keeps the hot counter a small integer.
  #granted = 0;
  #left = 0;

  constructor(reach: Int32Array, table: TranspositionTable, { endgames, tables }: Knowledge = {}) {
    assertFits("endgames", endgames, reach);
    assertFits("tables", tables, reach);
    this.reach = reach;
    this.tables = tables;
    this.#table = table;
    this.#endgames = endgames;
    this.#path = new Path(reach);
    this.#estimator = new Estimator(this.#path);
    this.#order = new MoveOrder(this.#path);
  }

  get nodes(): number {
    return this.#granted - this.#left;
  }

  /** `ambition` is what each Sun and Moon left on the board is worth to the side at the root. */
  begin(game: GameState, ambition: number, usesNetwork: boolean): void {
    this.#estimator.begin(game.position, ambition, usesNetwork);
    this.#salt = ambition === 0 ? 0 : game.position.side << 7;
    this.#tablesBelow = this.tables?.covers(game.position) ? undefined : this.tables;
    const isCrowded = countSquares(game.position.own | game.position.foe) >= CROWD;
    this.#capturePlies = isCrowded ? CROWDED_CAPTURE_PLIES : CAPTURE_PLIES;
    this.#path.begin(game);
    this.#path.generate(0);
    this.exhaustive = false;
    this.#granted = 0;
    this.#left = 0;
  }

  /** These moves of the root, the likeliest first. */
  sortRoots(moves: readonly number[]): number[] {
    const count = this.#order.list(0, EVERY_SQUARE, 0);
    const all = Array.from({ length: count }, (_, taken) => this.#order.take(0, count - taken));
    return all.filter((move) => moves.includes(move));
  }

  /** The root's score without a search. */
  estimateRoot(): number {
    return this.#estimator.estimate(0);
  }

  /** Searches on under another budget. */
  resume(budget: Budget): void {
    this.#budget = budget;
    this.#granted = this.nodes;
    this.#left = 0;
    this.stopped = false;
  }

  /** Scores a move of the root. */
  score(move: number, depth: number, alpha: number, beta: number): number {
    this.#lastExtendedPly = Math.min(2 * depth + 2, LAST_EXTENDED_PLY);
    this.#path.play(0, move);
    return 0 - this.#search(1, depth - 1, 0 - beta, 0 - alpha);
  }

  /** The best line after the move last scored, if its score fell inside the window. */
  line(): number[] {
    return [...this.#lines.subarray(MOST_PLIES, this.#lines.indexOf(0, MOST_PLIES))];
  }

  /** The ply's score for the side to move: exact between `alpha` and `beta`, and else a bound. */
  #search(ply: number, depth: number, alpha: number, beta: number): number {
    if (this.#left === 0 && !this.#refill()) return 0;
    this.#left--;
    if (beta - alpha > 1) this.#lines[ply * MOST_PLIES] = 0;
    if (this.#path.repeats(ply)) return 0;
    // A nearer win is known already.
    if (alpha >= WIN - ply - 1) return alpha;
    if (beta <= ply - WIN) return beta;
    return depth > 0
      ? this.#expand(ply, depth, alpha, beta)
      : this.#quiesce(ply, depth, alpha, beta);
  }

  /** Tries the short cuts, from the cheapest on, and searches the moves only if none applies. */
  #expand(ply: number, depth: number, alpha: number, beta: number): number {
    const path = this.#path;
    const isMainLine = beta - alpha > 1;
    // Asked for before the moves are generated, which hides the wait for memory.
    const entry = this.#recall(ply);
    const settled = this.#settle(ply, !isMainLine);
    if (settled !== OPEN) return settled;
    const solved = this.#probeTables(ply);
    if (solved !== OPEN) return solved;
    if (!isMainLine && depthIn(entry) >= depth) {
      // An earlier visit may already say on which side of `beta` the score lies.
      const stored = scoreIn(entry);
      const isInTime = !isDecisive(stored) || path.clock(ply) + distanceOf(stored) <= MOVE_LIMIT;
      const score = delay(stored, ply);
      if (isInTime && (entry & (score >= beta ? AT_LEAST : AT_MOST)) !== 0) return score;
    }
    const mayPrune = !isMainLine && this.#isCalm(ply) && !isDecisive(beta);
    const estimate = mayPrune ? this.#estimator.estimate(ply) : OPEN;
    if (mayPrune && estimate >= beta) {
      if (isSafelyAbove(estimate, beta, depth)) return estimate;
      if (this.#survivesNullMove(ply, depth, beta)) return beta;
    }
    const first = path.allows(ply, moveIn(entry)) ? moveIn(entry) : 0;
    // With no move to try first, a deep search is dear; the next pass will have one.
    const isBlind = !this.exhaustive && depth >= 5 && first === 0;
    return this.#searchMoves(ply, isBlind ? depth - 1 : depth, alpha, beta, first, estimate);
  }

  /** If passing would still be good enough, so is some move. */
  #survivesNullMove(ply: number, depth: number, beta: number): boolean {
    if (depth < 3 || countSquares(this.#path.read(ply, OWN)) <= FEW_PIECES) return false;
    this.#path.play(ply, 0);
    const rest = Math.max(0, depth - 3 - (depth >> 2));
    return 0 - this.#search(ply + 1, rest, 0 - beta, 1 - beta) >= beta;
  }

  /** Searches `first`, unless it is 0, and then the others. If `estimate` is `OPEN`, none is pruned. */
  #searchMoves(
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
    first: number,
    estimate: number,
  ): number {
    const path = this.#path;
    const order = this.#order;
    const isMainLine = beta - alpha > 1;
    const isCalm = this.#isCalm(ply);
    const foe = path.read(ply, FOE);
    const attacked = path.read(ply, ATTACKED);
    let best = -INFINITE;
    let bestMove = first;
    let bound = AT_MOST;
    let listed = 0;
    let left = 0;
    for (let tried = 0; ; tried++) {
      let move = first;
      if (tried > 0 || first === 0) {
        // The table's move often settles the matter before any list is made.
        if (listed === 0) listed = left = order.list(ply, EVERY_SQUARE, first);
        if (left === 0) break;
        move = order.take(ply, left--);
      }
      const isQuiet = ((foe >> (move & 31)) & 1) === 0;
      const isGuarded = ((attacked >> (move & 31)) & 1) === 1;
      let next = depth - 1;
      let reduction = 0;
      if (!this.exhaustive && path.checks(ply, move)) {
        if (!isGuarded && ply < this.#lastExtendedPly) next++;
      } else if (isCalm && isQuiet && tried > 0) {
        if (estimate !== OPEN && best > -DECISIVE && isFutile(estimate, alpha, depth, tried))
          continue;
        reduction = lateMoveReduction(depth, tried, isGuarded, isMainLine);
      }
      path.play(ply, move);
      const score = this.#scout(ply, next, reduction, alpha, beta, tried === 0);
      if (this.stopped) return 0;
      if (score > best) best = score;
      if (score <= alpha) continue;
      bestMove = move;
      if (score >= beta) {
        bound = AT_LEAST;
        if (isQuiet) order.learn(ply, depth, move, left, listed);
        break;
      }
      bound = EXACTLY;
      alpha = score;
      this.#extendLine(ply, move);
    }
    this.#remember(ply, packEntry(delay(best, 0 - ply), bestMove, depth, bound));
    return best;
  }

  /** Scores the move just played. A later move has to earn the full depth, and then the full window. */
  #scout(
    ply: number,
    depth: number,
    reduction: number,
    alpha: number,
    beta: number,
    isFirst: boolean,
  ): number {
    for (let ceiling = isFirst ? beta : alpha + 1; ; ) {
      const score = 0 - this.#search(ply + 1, depth - reduction, 0 - ceiling, 0 - alpha);
      if (score <= alpha) return score;
      if (reduction > 0) reduction = 0;
      else if (ceiling < beta && score < beta) ceiling = beta;
      else return score;
    }
  }

  /** Past the last ply, tries only captures and ways out of check, until the position is quiet. */
  #quiesce(ply: number, depth: number, alpha: number, beta: number): number {
    const settled = this.#settle(ply, true);
    if (settled !== OPEN) return settled;
    if (this.exhaustive) return 0;
    if (depth + this.#capturePlies + RECAPTURE_PLIES <= 0) return this.#estimator.estimate(ply);
    const path = this.#path;
    const order = this.#order;
    const inCheck = path.inCheck(ply);
    let best = inCheck ? -INFINITE : this.#estimator.estimate(ply);
    const foe = path.read(ply, FOE);
    const victims = depth + this.#capturePlies > 0 ? foe : path.arrival(ply);
    const mayCapture = (path.read(ply, COVERED) & victims) !== 0;
    if (best >= beta || !(inCheck || mayCapture)) return best;
    for (let left = order.list(ply, inCheck ? EVERY_SQUARE : victims, 0); left > 0; left--) {
      const move = order.take(ply, left);
      if (inCheck) {
        if (depth < -1 && best > -DECISIVE && ((foe >> (move & 31)) & 1) === 0) continue;
      } else if (order.isSacrifice(ply, move) && !path.checks(ply, move)) continue;
      if (best > alpha) alpha = best;
      path.play(ply, move);
      const score = 0 - this.#search(ply + 1, depth - 1, 0 - beta, 0 - alpha);
      if (this.stopped) return 0;
      if (score >= beta) return score;
      if (score > best) best = score;
      if (score > alpha) this.#extendLine(ply, move);
    }
    return best;
  }

  /** Generates the ply's moves. Returns its score if the rules or the tables know it, or `OPEN`. */
  #settle(ply: number, mayProbe: boolean): number {
    const path = this.#path;
    if (path.generate(ply) === 0) return ply - WIN;
    const suns = path.read(ply, SUNS);
    const moons = path.read(ply, MOONS);
    const clock = path.clock(ply);
    if (clock >= MOVE_LIMIT || (suns | moons) === 0 || ply >= MOST_PLIES - 2) return 0;
    if (this.#endgames === undefined || !mayProbe) return OPEN;
    const own = path.read(ply, OWN);
    const foe = path.read(ply, FOE);
    const distance = this.#endgames.distance(path.read(ply, SIDE), own, foe, suns, moons);
    if (distance === DRAWN) return 0;
    if (distance < 0 || clock + distance > MOVE_LIMIT) return OPEN;
    return distance & 1 ? WIN - ply - distance : ply + distance - WIN;
  }

  /** Just after a capture, the score that the solved tables give the ply. Else `OPEN`. */
  #probeTables(ply: number): number {
    const tables = this.#tablesBelow;
    if (tables === undefined || this.exhaustive || this.#path.clock(ply) > 0) return OPEN;
    const position = this.#path.position(ply);
    return tables.covers(position) ? Math.imul(tables.sign(position), TABLE_WIN - ply) : OPEN;
  }

  /** Whether the ply may be pruned and reduced at all. */
  #isCalm(ply: number): boolean {
    return !this.exhaustive && !this.#path.inCheck(ply);
  }

  #recall(ply: number): number {
    const salt = this.#saltAt(ply);
    return this.#table.find(this.#path.key(ply) ^ salt, this.#path.lock(ply) ^ salt);
  }

  #remember(ply: number, entry: number): void {
    const salt = this.#saltAt(ply);
    this.#table.store(this.#path.key(ply) ^ salt, this.#path.lock(ply) ^ salt, entry);
  }

  /** Keeps apart a position's entries near the move limit, and those of an exhaustive search. */
  #saltAt(ply: number): number {
    const clock = this.#path.clock(ply);
    return (clock < LATE_CLOCK ? 0 : clock << 1) | (this.exhaustive ? 1 : this.#salt);
  }

  #refill(): boolean {
    const { nodes, shouldStop } = this.#budget;
    // The first batch is as quick as any other, and is nearly always enough for a sound move.
    this.stopped ||= Boolean(this.#granted > 0 && shouldStop?.()) || this.#granted >= nodes;
    if (this.stopped) return false;
    this.#left = Math.min(POLL_EVERY, nodes - this.#granted) | 0;
    this.#granted += this.#left;
    return true;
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
