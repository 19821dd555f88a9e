import type { Rng, Turn } from "@games/core";
import { ACTIONS } from "../engine/actions";
import { distance } from "../engine/points";
import type { CatchAction, CatchTypes } from "../types";
import { Duel } from "./duel";
import { LOST, PROVEN, WIN } from "./evaluation";
import { type RivalModel, Search } from "./search";
import { wayToStand } from "./simple-bots";

/** The work for one move. Trying a tick costs one for each segment, and at least `USUAL_SEGMENTS`. */
const BUDGET = 20_000;
const USUAL_SEGMENTS = 10;
const DEEPEST = 16;
/** Heads further apart than this need no deep search. */
const FAR = 20;
const DEPTH_WHEN_FAR = 2;

interface Choice {
  readonly move: CatchAction;
  readonly score: number;
}

/** Plays the move that does best against the rival's best replies, unless every move loses to them. */
export function bestMove(turn: Turn<CatchTypes>): CatchAction {
  const view = turn.view();
  const duel = new Duel(view, turn.seat);
  const moves = orderMoves(duel, turn.rng);
  let choice = iterativeDeepening(duel, moves, "perfect");
  if (choice.score < LOST) {
    // Running would only put off the end, so it may as well bet on a rival that merely chases.
    const bet = iterativeDeepening(duel, moves, "chaser");
    if (bet.score >= LOST) choice = bet;
  }
  const { move } = choice;
  return move === "none" ? (wayToStand(view, view.worms[turn.seat as 0 | 1]) ?? move) : move;
}

/** Searches one tick deeper each time, until the result is proven or the budget is spent. */
function iterativeDeepening(duel: Duel, moves: readonly CatchAction[], model: RivalModel): Choice {
  const { own, rival } = duel;
  const budget = BUDGET / Math.max(USUAL_SEGMENTS, own.length + rival.length);
  const search = new Search(duel, budget, model);
  const deepest = distance(own.front, rival.front) > FAR ? DEPTH_WHEN_FAR : DEEPEST;
  let choice = bestAt(1, moves, search);
  for (let depth = 2; depth <= deepest && Math.abs(choice.score) < PROVEN; depth++) {
    const deeper = bestAt(depth, moves, search);
    if (search.isSpent) break;
    choice = deeper;
  }
  return choice;
}

/** The moves, from the best to the worst against a rival who replies at random. */
function orderMoves(duel: Duel, rng: Rng): CatchAction[] {
  const search = new Search(duel, 0, "perfect");
  const replies = ACTIONS.filter((reply) => duel.allows(duel.rival, reply, 0));
  return ACTIONS.filter((move) => duel.allows(duel.own, move, 0))
    .map((move) => ({
      move,
      // The sum starts from a random fraction, which breaks ties.
      expected: replies.reduce(
        (sum, reply) => sum + search.score(move, 1, -WIN, reply),
        rng.float(),
      ),
    }))
    .sort((one, other) => other.expected - one.expected)
    .map(({ move }) => move);
}

/** The first of the moves with the highest score. */
function bestAt(depth: number, moves: readonly CatchAction[], search: Search): Choice {
  let best = { move: moves[0] as CatchAction, score: -WIN };
  for (const move of moves) {
    const score = search.score(move, depth, best.score);
    if (score > best.score) best = { move, score };
  }
  return best;
}
