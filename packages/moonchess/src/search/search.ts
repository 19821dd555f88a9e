import { InputReader } from "@games/core";
import type { Move } from "../types";
import { expectation } from "./scores";
import { LIMIT_KEYS, SEARCHER_KEYS, Searcher } from "./searcher";
import type {
  MoveReview,
  SearcherOptions,
  SearchLimits,
  SearchPosition,
  SearchResult,
} from "./types";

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
