import type { Rng, Turn } from "@games/core";
import { ACTIONS, distance } from "../actions";
import type { CatchAction, CatchTypes } from "../types";
import { PROVEN, WIN } from "./appraise";
import { Duel } from "./duel";
import { Search } from "./search";
import { sides, wayToStand } from "./steps";

/** Ticks to try for one move, times the segments that each has to look at. */
const BUDGET = 20_000;
const USUAL_SEGMENTS = 10;
const DEEPEST = 16;
/** Heads further apart than this need no deep search. */
const FAR = 20;

/** Searches ever deeper for the move that does best against the rival's best replies. */
export function outwit(turn: Turn<CatchTypes>): CatchAction {
  const view = turn.view();
  const duel = new Duel(view, turn.seat);
  const { own, rival } = duel;
  const search = new Search(duel, BUDGET / Math.max(USUAL_SEGMENTS, own.length + rival.length));
  const moves = byHope(duel, search, turn.rng);
  const deepest = distance(own.front, rival.front) > FAR ? 2 : DEEPEST;
  let choice = moves[0] as CatchAction;
  for (let depth = 1; depth <= deepest; depth++) {
    const { move, score } = bestAt(depth, moves, search);
    if (depth > 1 && search.isSpent) break;
    choice = move;
    if (Math.abs(score) > PROVEN) break;
  }
  return choice === "none" ? (wayToStand(view, sides(view, turn.seat)[0]) ?? choice) : choice;
}

/** The moves, from the best to the worst against a rival who replies at random. */
function byHope(duel: Duel, search: Search, rng: Rng): CatchAction[] {
  const replies = ACTIONS.filter((reply) => duel.allows(duel.rival, reply, 0));
  return ACTIONS.filter((move) => duel.allows(duel.own, move, 0))
    .map((move) => ({
      move,
      hope: replies.reduce((sum, reply) => sum + search.score(move, 1, -WIN, reply), rng.float()),
    }))
    .sort((one, other) => other.hope - one.hope)
    .map(({ move }) => move);
}

/** The first of the moves with the highest score. */
function bestAt(
  depth: number,
  moves: readonly CatchAction[],
  search: Search,
): { move: CatchAction; score: number } {
  let best = { move: moves[0] as CatchAction, score: -WIN };
  for (const move of moves) {
    const score = search.score(move, depth, best.score);
    if (score > best.score) best = { move, score };
  }
  return best;
}
