import { assertStep, InputReader } from "@games/core";
import { ChessBoard } from "../chess-board";
import { readGame } from "../moves/game-state";
import { isSameReach } from "../pieces/variants";
import { type Endgames, readEndgames, tableFor } from "../tables/endgames";
import type { MoonchessTypes, Move } from "../types";
import { Budget } from "./budget";
import { deepen } from "./deepen";
import { LIST } from "./move-order";
import { DEEPEST, WIN } from "./scores";
import { TranspositionTable } from "./transposition-table";
import { Tree } from "./tree";
import type { SearcherOptions, SearchLimits, SearchPosition, SearchResult } from "./types";

const USUAL_NODES = 1_000_000;
export const SEARCHER_KEYS = ["megabytes", "endgames", "ambition"] as const;
export const LIMIT_KEYS = [
  "depth",
  "nodes",
  "milliseconds",
  "moves",
  "shouldStop",
  "onDepth",
] as const;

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
  readonly #endgames: Endgames | null;
  readonly #ambition: number;
  #last: { readonly reach: Int32Array; readonly tree: Tree } | null = null;

  constructor(options?: SearcherOptions) {
    const { megabytes, endgames, ambition } = new InputReader(options).fields(SEARCHER_KEYS);
    this.#ambition = ambition.integer(0, 50, 0);
    this.#endgames = readEndgames(endgames);
    this.#table = new TranspositionTable(megabytes.integer(1, 1024, 16) * 2 ** 20);
  }

  /** Finds the best move, its score or the distance to the win, and the main line. */
  search(position: SearchPosition, limits?: SearchLimits): SearchResult {
    const fields = new InputReader(limits, "The limits").fields(LIMIT_KEYS);
    const depth = fields.depth.integer(1, DEEPEST, DEEPEST);
    const shouldStop = readFunction<() => boolean>(fields.shouldStop);
    const onDepth = readFunction<(result: SearchResult) => void>(fields.onDepth);
    const isOpen = fields.depth.value !== undefined || shouldStop !== undefined;
    const budget = readBudget(fields, isOpen ? Infinity : USUAL_NODES, shouldStop);
    const source = typeof position === "string" ? { fen: position } : position;
    const game = readGame(source);
    const board = new ChessBoard(source);
    const tree = this.#treeFor(game.set.reach);
    const moves = readMoves(fields.moves, board);
    if (!board.outcome) {
      return deepen(tree, game, { moves, depth, budget, ambition: this.#ambition, onDepth });
    }
    const end =
      board.outcome.winner === null ? { score: 0, winIn: null } : { score: -WIN, winIn: 0 };
    return { move: null, ...end, line: [], depth: 0, nodes: 0 };
  }

  /** Forgets all earlier searches. */
  clear(): void {
    if (this.#last) this.#table.clear();
    this.#last = null;
  }

  #treeFor(reach: Int32Array): Tree {
    if (this.#last && isSameReach(this.#last.reach, reach)) return this.#last.tree;
    const endgames = tableFor(this.#endgames, reach);
    this.clear();
    this.#last = { reach, tree: new Tree(reach, this.#table, endgames) };
    return this.#last.tree;
  }
}

/** `usualNodes` applies when neither limit is given. */
export function readBudget(
  { nodes, milliseconds }: Record<"nodes" | "milliseconds", InputReader>,
  usualNodes: number,
  shouldStop?: () => boolean,
): Budget {
  const isTimed = milliseconds.value !== undefined;
  const fallback = isTimed ? Infinity : usualNodes;
  return new Budget(
    nodes.value === undefined ? fallback : nodes.integer(1, Number.MAX_SAFE_INTEGER),
    isTimed ? milliseconds.number(0, Number.MAX_SAFE_INTEGER) : Infinity,
    shouldStop,
  );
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
