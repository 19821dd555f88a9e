import { assertStep, InputReader } from "@games/core";
import { ChessBoard } from "../chess-board";
import { readGame } from "../moves/game-state";
import { isSameReach } from "../pieces/variants";
import { type Endgames, readEndgames, tableFor } from "../tables/endgames";
import type { TableSet } from "../tables/table-set";
import { fitting, readTables } from "../tables/tables";
import type { MoonchessTypes, Move } from "../types";
import { Budget } from "./budget";
import { deepen } from "./deepen";
import { DEEPEST, WIN } from "./scores";
import { TranspositionTable } from "./transposition-table";
import { Tree } from "./tree";
import { LIST } from "./tuning";
import type { SearcherOptions, SearchLimits, SearchPosition, SearchResult } from "./types";

export const USUAL_NODES = 1_000_000;
export const USUAL_MEGABYTES = 16;
export const MOST_MEGABYTES = 1024;
export const MOST_AMBITION = 50;
export const SEARCHER_KEYS = ["megabytes", "endgames", "tables", "ambition"] as const;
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
  readonly #tables: TableSet | null;
  readonly #megabytes: number;
  readonly #ambition: number;
  #last: { readonly reach: Int32Array; readonly tree: Tree } | null = null;

  constructor(options?: SearcherOptions) {
    const { megabytes, endgames, tables, ambition } = new InputReader(options).fields(
      SEARCHER_KEYS,
    );
    this.#ambition = ambition.integer(0, MOST_AMBITION, 0);
    this.#endgames = readEndgames(endgames);
    this.#tables = readTables(tables);
    this.#megabytes = megabytes.integer(1, MOST_MEGABYTES, USUAL_MEGABYTES);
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
    if (!board.outcome) {
      return deepen(tree, game, {
        moves,
        depth,
        budget,
        ambition: this.#ambition,
        usesNetwork: true,
        usesBook: true,
        onDepth,
      });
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

  /** Such as `"Searcher (16 MB, ambition 0)"`. */
  toString(): string {
    return `Searcher (${this.#megabytes} MB, ambition ${this.#ambition})`;
  }

  #treeFor(reach: Int32Array): Tree {
    if (this.#last && isSameReach(this.#last.reach, reach)) return this.#last.tree;
    const known = {
      endgames: tableFor(this.#endgames, reach),
      tables: fitting(this.#tables, reach),
    };
    this.clear();
    this.#last = { reach, tree: new Tree(reach, this.#table, known) };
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
