import { assertStep, InputReader } from "@games/core";
import { ChessBoard } from "../chess-board";
import { readGame } from "../moves/game-state";
import { isSameReach } from "../pieces/variants";
import { readHandle } from "../tables/handles";
import type { MoonchessTypes, Move } from "../types";
import { deepen } from "./deepen";
import { DEEPEST, expectation, WIN } from "./scores";
import { TranspositionTable } from "./transposition-table";
import { type Budget, type Knowledge, Tree } from "./tree";
import { LIST } from "./tuning";
import type {
  MoveReview,
  SearcherOptions,
  SearchLimits,
  SearchPosition,
  SearchResult,
} from "./types";

export const USUAL_NODES = 1_000_000;
export const USUAL_MEGABYTES = 16;
export const MOST_MEGABYTES = 1024;
export const MOST_AMBITION = 50;
const SEARCHER_KEYS = ["megabytes", "endgames", "tables", "ambition"] as const;
const LIMIT_KEYS = ["depth", "nodes", "milliseconds", "moves", "shouldStop", "onDepth"] as const;

/**
 * Finds the best move, its score or the distance to the win, and the main line.
 * Without a time limit, the same arguments give the same result on every machine.
 *
 * @example
 * ```ts
 * import { search } from "@games/moonchess";
 *
 * const { move, winIn } = search("3s1/m2ks/S2M1/5/2KMS w", { depth: 6 });
 * console.log(move, winIn); // => e1e4 2
 * ```
 */
export function search(
  position: SearchPosition,
  options?: SearchLimits & SearcherOptions,
): SearchResult {
  new InputReader(options).fields([...LIMIT_KEYS, ...SEARCHER_KEYS]);
  const { megabytes, endgames, tables, ambition, ...limits } = options ?? {};
  return new Searcher({ megabytes, endgames, tables, ambition }).search(position, limits);
}

/**
 * Judges a legal move by searching it and the best move, each within the limits.
 *
 * @example
 * ```ts
 * import { reviewMove } from "@games/moonchess";
 *
 * const { verdict, best } = reviewMove("k4/5/2K2/5/1S3 w", "b1b5", { nodes: 20_000 });
 * console.log(verdict, best.move); // => blunder b1b4
 * ```
 */
export function reviewMove(
  position: SearchPosition,
  move: Move,
  options?: Pick<SearchLimits, "depth" | "nodes" | "milliseconds"> & SearcherOptions,
): MoveReview {
  new InputReader(options).fields(["depth", "nodes", "milliseconds", ...SEARCHER_KEYS]);
  const { megabytes, endgames, tables, ambition, ...limits } = options ?? {};
  const searcher = new Searcher({ megabytes, endgames, tables, ambition });
  const played = searcher.search(position, { ...limits, moves: [move] });
  const best = searcher.search(position, limits);
  if (best.move === move) return { verdict: "best", best, played: best };
  if (played.score >= best.score) return { verdict: "best", best: played, played };
  return { verdict: verdictOn(expectation(best.score) - expectation(played.score)), best, played };
}

function verdictOn(loss: number): MoveReview["verdict"] {
  if (loss < 0.06) return "good";
  if (loss < 0.14) return "inaccuracy";
  return loss < 0.28 ? "mistake" : "blunder";
}

/**
 * Searches one position after another, and keeps what it learns, as an engine does through a game.
 * A result therefore depends on the searches before it; that of {@link search} does not.
 *
 * @example
 * ```ts
 * import { Searcher } from "@games/moonchess";
 *
 * const searcher = new Searcher({ megabytes: 4 });
 * const { move, winIn } = searcher.search("4s/S4/2ks1/M4/2K1S w", { milliseconds: 100 });
 * console.log(move, winIn); // => a4c4 1
 * ```
 */
export class Searcher {
  readonly #table: TranspositionTable;
  readonly #known: Knowledge;
  readonly #megabytes: number;
  readonly #ambition: number;
  #tree: Tree | null = null;

  constructor(options?: SearcherOptions) {
    const fields = new InputReader(options).fields(SEARCHER_KEYS);
    this.#ambition = fields.ambition.integer(0, MOST_AMBITION, 0);
    this.#known = readKnowledge(fields);
    this.#megabytes = fields.megabytes.integer(1, MOST_MEGABYTES, USUAL_MEGABYTES);
    this.#table = new TranspositionTable(this.#megabytes * 2 ** 20);
  }

  /** Finds the best move, its score or the distance to the win, and the main line. */
  search(position: SearchPosition, limits?: SearchLimits): SearchResult {
    const fields = new InputReader(limits, "The limits").fields(LIMIT_KEYS);
    const depth = fields.depth.integer(1, DEEPEST, DEEPEST);
    const shouldStop = readFunction<() => boolean>(fields.shouldStop);
    const onDepth = readFunction<(result: SearchResult) => void>(fields.onDepth);
    const isOpen = fields.depth.value !== undefined || shouldStop !== undefined;
    const budget = readBudget(fields, isOpen ? Infinity : USUAL_NODES, shouldStop);
    const game = readGame(position);
    const board = new ChessBoard(position);
    const tree = this.#treeFor(game.set.reach);
    const moves = readMoves(fields.moves, board);
    const plan = { moves, depth, budget, ambition: this.#ambition, onDepth };
    if (!board.outcome) return deepen(tree, game, { ...plan, usesNetwork: true, usesBook: true });
    const end =
      board.outcome.winner === null ? { score: 0, winIn: null } : { score: -WIN, winIn: 0 };
    return { move: null, ...end, line: [], depth: 0, nodes: 0 };
  }

  /** Forgets all earlier searches. */
  clear(): void {
    if (this.#tree) this.#table.clear();
    this.#tree = null;
  }

  /** Such as `"Searcher (16 MB, ambition 0)"`. */
  toString(): string {
    return `Searcher (${this.#megabytes} MB, ambition ${this.#ambition})`;
  }

  #treeFor(reach: Int32Array): Tree {
    if (this.#tree && isSameReach(this.#tree.reach, reach)) return this.#tree;
    const tree = new Tree(reach, this.#table, this.#known);
    this.clear();
    this.#tree = tree;
    return tree;
  }
}

export function readKnowledge(fields: Record<keyof Knowledge, InputReader>): Knowledge {
  return {
    endgames: readHandle("endgames", fields.endgames),
    tables: readHandle("tables", fields.tables),
  };
}

/** Starts the clock. `usualNodes` applies when neither limit is given. */
export function readBudget(
  { nodes, milliseconds }: Record<"nodes" | "milliseconds", InputReader>,
  usualNodes: number,
  shouldStop?: () => boolean,
): Budget {
  const most = nodes.value === undefined ? undefined : nodes.integer(1, Number.MAX_SAFE_INTEGER);
  if (milliseconds.value === undefined) return { nodes: most ?? usualNodes, shouldStop };
  const deadline = now() + milliseconds.number(0, Number.MAX_SAFE_INTEGER);
  return {
    nodes: most ?? Infinity,
    shouldStop: () => now() >= deadline || Boolean(shouldStop?.()),
  };
}

export function now(): number {
  return (globalThis as unknown as { performance: { now(): number } }).performance.now();
}

function readFunction<Callback>(input: InputReader): Callback | undefined {
  if (input.value !== undefined && typeof input.value !== "function") input.expected("a function");
  return input.value as Callback | undefined;
}

function readMoves(input: InputReader, board: ChessBoard): readonly Move[] {
  if (input.value === undefined) return board.legalActions(board.turn);
  const moves = input.list(1, LIST).map((item) => item.value as Move);
  for (const move of moves) assertStep<MoonchessTypes>(board, [move]);
  return [...new Set(moves)];
}
