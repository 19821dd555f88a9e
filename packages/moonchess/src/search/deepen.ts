import type { GameState } from "../moves/game-state";
import { moveCode, moveName } from "../notation/move-names";
import { meritOf, type TableSet } from "../tables/tables";
import type { ExactValue } from "../tables/types";
import type { Move } from "../types";
import { bookMoves } from "./book";
import { distanceOf, INFINITE, isDecisive, tableScore } from "./scores";
import type { Budget, Tree } from "./tree";
import type { SearchResult } from "./types";

/** Wins up to this many plies long are checked for a faster one by trying every move. */
const LONGEST_PROOF = 13;
/** What trying every move may cost: to shorten a known win, and to look for an unknown one. */
const PROOF_NODES = 8_000_000;
const CHECK_NODES = 300_000;
const ASPIRATION = 16;

/** What to search, and for how long. */
export interface Plan {
  /** The root moves to choose from. Not empty. */
  readonly moves: readonly Move[];
  readonly depth: number;
  readonly budget: Budget;
  readonly ambition: number;
  /** Whether the default variant's network and opening book are used. */
  readonly usesNetwork: boolean;
  readonly usesBook: boolean;
  /** Gives what to add to each root move's estimate, to vary a bot's play. */
  readonly noise?: () => number;
  readonly onDepth?: (result: SearchResult) => void;
}

interface RootMove {
  readonly move: number;
  readonly noise: number;
}

interface Found {
  readonly score: number;
  readonly line: readonly number[];
}

/** Searches one ply deeper each time, so that each pass orders the moves for the next. */
export function deepen(tree: Tree, game: GameState, plan: Plan): SearchResult {
  const { moves, value } = narrow(game, plan, tree.tables);
  const report = ({ score, line }: Found, depth: number): SearchResult => {
    const winIn = isDecisive(score) ? Math.sign(score) * Math.ceil(distanceOf(score) / 2) : null;
    const { nodes } = tree;
    const names = line.map(moveName);
    const result = { move: names[0] as Move, score, winIn, line: names, depth, nodes };
    if (!value) return result;
    // The tables overrule an estimate, but a forced end says more than they do.
    const isEndSeen = winIn !== null && Math.sign(winIn) === Math.sign(tableScore(value));
    const overruled = isEndSeen ? {} : { score: tableScore(value), winIn: null };
    return { ...result, ...overruled, exact: value.result };
  };
  tree.begin(game, plan.ambition, plan.usesNetwork);
  const roots = tree
    .sortRoots(moves.map(moveCode))
    .map((move) => ({ move, noise: plan.noise?.() ?? 0 }));
  // If the budget runs out before any move is scored, the likeliest one stands.
  const guess = { score: tree.estimateRoot(), line: [(roots[0] as RootMove).move] };
  tree.resume(plan.budget);
  let found = searchRoot(tree, roots, 1, -INFINITE, INFINITE) ?? guess;
  let depth = tree.stopped ? 0 : 1;
  while (!tree.stopped && depth < plan.depth && !isSettled(found, depth)) {
    plan.onDepth?.(report(found, depth));
    found = searchNear(tree, roots, depth + 1, found);
    if (!tree.stopped) depth++;
  }
  if (!tree.stopped && !plan.noise) {
    // Pruning can hide a win, or a faster one. Where it is affordable, try every move.
    const isDecided = isDecisive(found.score);
    const plies = isDecided ? distanceOf(found.score) - 2 : depth;
    const nodes = isDecided && plies <= LONGEST_PROOF ? PROOF_NODES : CHECK_NODES;
    tree.exhaustive = true;
    tree.resume({ ...plan.budget, nodes: Math.min(plan.budget.nodes, tree.nodes + nodes) });
    const winner = isDecided ? Math.sign(found.score) : 0;
    found = prove(tree, roots, Math.min(plies, LONGEST_PROOF), winner) ?? found;
  }
  return report(found, depth);
}

/**
 * Those of the plan's moves that are worth a search, and their value if the tables have it.
 * Of the winning moves only the quickest are kept, so that the winner always gets on. Of losing
 * moves all are kept: the tables count plies to a capture, so their "longest" never takes back.
 */
function narrow(
  game: GameState,
  { moves, usesBook }: Plan,
  tables: TableSet | undefined,
): { moves: readonly Move[]; value?: ExactValue } {
  const exact = tables?.moves(game)?.filter(({ move }) => moves.includes(move));
  const [best] = exact ?? [];
  if (!exact || !best) {
    const booked = usesBook ? bookMoves(game).filter((move) => moves.includes(move)) : [];
    return { moves: booked.length > 0 ? booked : moves };
  }
  const equals = exact.filter((each) => best.result === "loss" || meritOf(each) === meritOf(best));
  return { moves: equals.map(({ move }) => move), value: best };
}

function isSettled({ score }: Found, depth: number): boolean {
  const distance = distanceOf(score);
  return distance <= LONGEST_PROOF + 2 ? depth >= distance : depth >= distance + 8;
}

/** Searches in a narrow window around the last score, and widens it until the score fits. */
function searchNear(tree: Tree, roots: RootMove[], depth: number, last: Found): Found {
  let found = last;
  let below = depth < 5 || isDecisive(last.score) ? 2 * INFINITE : ASPIRATION;
  let above = below;
  for (;;) {
    const alpha = Math.max(last.score - below, -INFINITE);
    const beta = Math.min(last.score + above, INFINITE);
    const next = searchRoot(tree, roots, depth, alpha, beta);
    found = next ?? found;
    if (tree.stopped || (next && next.score < beta)) return found;
    if (next) above *= 4;
    else below *= 4;
  }
}

/** The shortest forced win within `plies`. `winner` is 1 for the mover, -1 for the other, or 0 for either. */
function prove(tree: Tree, roots: RootMove[], plies: number, winner: number): Found | null {
  for (let depth = 1; depth <= plies; depth++) {
    // The mover's wins end on odd plies, and the other's on even ones.
    if (winner === (depth % 2 === 0 ? 1 : -1)) continue;
    const found = searchRoot(tree, roots.slice(), depth, -INFINITE, INFINITE);
    if (tree.stopped) break;
    if (found && isDecisive(found.score) && distanceOf(found.score) <= plies) return found;
  }
  return null;
}

/** The best move that scores above `alpha`, which also goes to the front of `roots`. */
function searchRoot(
  tree: Tree,
  roots: RootMove[],
  depth: number,
  alpha: number,
  beta: number,
): Found | null {
  let found: Found | null = null;
  for (let index = 0; index < roots.length && alpha < beta; index++) {
    const root = roots[index] as RootMove;
    const floor = shift(alpha, 0 - root.noise);
    const scoreUnder = (ceiling: number): number => tree.score(root.move, depth, floor, ceiling);
    if (index > 0 && scoreUnder(floor + 1) <= floor) continue;
    // Two wide at least, since only such a window gathers a line.
    const score = scoreUnder(Math.max(shift(beta, 0 - root.noise), floor + 2));
    if (tree.stopped) break;
    if (score <= floor) continue;
    alpha = shift(score, root.noise);
    found = { score: alpha, line: [root.move, ...(alpha < beta ? tree.line() : [])] };
    roots.unshift(...roots.splice(index, 1));
  }
  return found;
}

function shift(score: number, noise: number): number {
  return isDecisive(score) ? score : score + noise;
}
