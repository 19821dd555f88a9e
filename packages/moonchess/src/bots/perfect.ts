import { type Bot, InputReader } from "@games/core";
import { ChessBoard } from "../chess-board";
import { Searcher } from "../search/searcher";
import type { SearchResult } from "../search/types";
import { readHandle } from "../tables/handles";
import type { ExactMove, Tables } from "../tables/types";
import type { MoonchessTypes, MoonchessView, Move } from "../types";
import { moonchessBots } from "./bots";

/** How far an imagined opponent looks for each reply. */
const OPPONENT = { depth: 8, nodes: 20_000 };
const TIE_BREAK_NODES = 20_000;

/**
 * A bot that never errs in a position that the tables have, and plays as `expert` in any other.
 * Among equally good moves, it picks the one after which a search most often finds a wrong reply.
 */
export function createPerfectBot(tables: Tables): Bot<MoonchessTypes> {
  readHandle("tables", new InputReader(tables ?? null, "The tables"));
  const expert = moonchessBots.expert({ tables });
  const tieBreaker = moonchessBots.expert({ tables, nodes: TIE_BREAK_NODES });
  return {
    choose(turn): Move {
      const view = turn.view();
      const moves = turn.legalActions().length > 1 ? (tables.probeMoves(view) ?? []) : [];
      const [best] = moves;
      // In a win there is no problem to set, and a search finds the shorter way to the end.
      if (!best || best.result === "win") return expert.choose(turn);
      const equals = moves.filter(({ result }) => result === best.result).map(({ move }) => move);
      const scores = equals.map((move) => difficultyAfter(view, move, tables));
      const hardest = equals.filter((_, index) => scores[index] === Math.max(...scores));
      // The expert's choice among them keeps pieces on the board, and so leaves problems for later.
      const rest = { seat: turn.seat, rng: turn.rng, view: () => view, prompts: () => [] };
      return tieBreaker.choose({ ...rest, legalActions: () => hardest });
    },
  };
}

/** 1 if a wrong reply is then possible, and 1 more for each depth at which a search picks one. */
function difficultyAfter(view: MoonchessView, move: Move, tables: Tables): number {
  const board = new ChessBoard(view);
  board.step([move]);
  if (board.outcome) return 0;
  const replies = tables.probeMoves(board.view()) as readonly ExactMove[];
  const wrong = replies.filter(({ result }) => result !== replies[0]?.result);
  if (wrong.length === 0) return 0;
  let fooled = 0;
  const judge = (found: SearchResult): void => {
    if (wrong.some((reply) => reply.move === found.move)) fooled++;
  };
  judge(new Searcher({ megabytes: 1 }).search(board.view(), { ...OPPONENT, onDepth: judge }));
  return 1 + fooled;
}
