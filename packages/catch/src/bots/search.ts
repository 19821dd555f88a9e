import { ACTIONS } from "../engine/actions";
import { distance, neighbor } from "../engine/points";
import { verdict } from "../engine/verdict";
import type { CatchAction, Point } from "../types";
import type { Duel } from "./duel";
import { PROVEN, positionScore, raceScore, WIN } from "./evaluation";

/** Below any quiet position, so that the bot plays on while it can. */
const DRAW = -1000;

/** A perfect rival may make any reply. A chaser only steps towards the bot's head. */
export type RivalModel = "perfect" | "chaser";

/** An alpha-beta search in which the rival sees each move before it replies: the worst case. */
export class Search {
  readonly #duel: Duel;
  readonly #onlyChases: boolean;
  #ticksLeft: number;
  /** For each tick ahead, the index of the move and the reply that were last best there, to try first. */
  readonly #killerMoves: number[] = [];
  readonly #killerReplies: number[] = [];

  /** `budget` is how many ticks it may try. */
  constructor(duel: Duel, budget: number, rival: RivalModel) {
    this.#onlyChases = rival === "chaser";
    this.#duel = duel;
    this.#ticksLeft = budget;
  }

  /** Once the budget is spent, scores look only one tick ahead. */
  get isSpent(): boolean {
    return this.#ticksLeft < 0;
  }

  /** A move's score, `depth` ticks deep, against the best reply or `only` one. Exact above `floor`. */
  score(move: CatchAction, depth: number, floor: number, only?: CatchAction): number {
    return this.#minOverReplies(move, 0, depth, floor, WIN, only);
  }

  #minOverReplies(
    move: CatchAction,
    ahead: number,
    depth: number,
    alpha: number,
    beta: number,
    only?: CatchAction,
  ): number {
    const duel = this.#duel;
    const { own, rival, board, inTurns } = duel;
    const { head, tail } = own;
    const { head: rivalFrom, tail: rivalTail } = rival;
    if (move !== "none") own.move(move, board);
    // In turns, the move is a tick of its own, and the worm stands during the reply.
    const early = inTurns ? this.#ending(head, rivalFrom, ahead) : null;
    const from = inTurns ? own.head : head;
    let worst = early ?? WIN;
    const first = this.#killerReplies[ahead] ?? 0;
    for (let tried = 0; early === null && tried < ACTIONS.length && worst > alpha; tried++) {
      const index = (first + tried) % ACTIONS.length;
      const reply = ACTIONS[index] as CatchAction;
      if ((only && reply !== only) || !duel.allows(rival, reply, ahead)) continue;
      if (this.#onlyChases && !approaches(rivalFrom, reply, from)) continue;
      if (reply !== "none") rival.move(reply, board);
      const score =
        this.#ending(from, rivalFrom, ahead) ??
        this.#maxOverMoves(ahead + 1, depth - 1, alpha, Math.min(beta, worst));
      if (reply !== "none") rival.unmove(rivalTail);
      if (score >= worst) continue;
      worst = score;
      this.#killerReplies[ahead] = index;
    }
    if (move !== "none") own.unmove(tail);
    return worst;
  }

  #maxOverMoves(ahead: number, depth: number, alpha: number, beta: number): number {
    const duel = this.#duel;
    if (duel.view.tick + ahead >= duel.view.maxTicks) return DRAW;
    // A chaser does not cut a worm off, so it is not credited with any race.
    const race = Math.max(raceScore(duel, ahead), this.#onlyChases ? 0 : -WIN);
    if (Math.abs(race) > PROVEN) return race;
    if (depth === 0 || this.isSpent) return race + positionScore(duel, ahead);
    let best = -WIN;
    const first = this.#killerMoves[ahead] ?? 0;
    for (let tried = 0; tried < ACTIONS.length && best < beta; tried++) {
      const index = (first + tried) % ACTIONS.length;
      const move = ACTIONS[index] as CatchAction;
      if (!duel.allows(duel.own, move, ahead)) continue;
      const score = this.#minOverReplies(move, ahead, depth, Math.max(alpha, best), beta);
      if (score <= best) continue;
      best = score;
      this.#killerMoves[ahead] = index;
    }
    return best;
  }

  /** The score if the tick just tried has ended the game. */
  #ending(from: Point, rivalFrom: Point, ahead: number): number | null {
    const duel = this.#duel;
    this.#ticksLeft--;
    const outcome = verdict(duel.own, from, duel.rival, rivalFrom, duel.holds(ahead) ? 0 : 1);
    if (!outcome) return null;
    if (outcome.winner === null) return DRAW;
    return outcome.winner === 0 ? WIN - ahead - 1 : ahead + 1 - WIN;
  }
}

function approaches(head: Point, move: CatchAction, target: Point): boolean {
  return move !== "none" && distance(neighbor(head, move), target) < distance(head, target);
}
