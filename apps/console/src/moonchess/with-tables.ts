// Hints, verdicts and one more bot, from the tables that `games tables` has made.
import type { Bot, GameDefinition } from "@games/core";
import {
  createPerfectBot,
  type MoonchessTypes,
  type MoonchessView,
  type Move,
  type MoveReview,
  moonchessBots,
  moonchessGame,
  reviewMove,
  type SearchResult,
  search,
} from "@games/moonchess";
import { isSolved, ownTables } from "../tables/own-tables";

const HINT_BUDGET = { nodes: 300_000 };
const REVIEW_BUDGET = { nodes: 60_000, megabytes: 2 };

/** Moonchess, which has the bot `perfect` once it is solved. */
export const game: GameDefinition<MoonchessTypes> = {
  ...moonchessGame,
  get bots(): GameDefinition<MoonchessTypes>["bots"] {
    return isSolved() ? { ...moonchessBots, perfect } : moonchessBots;
  },
  botSummaries: { ...moonchessGame.botSummaries, perfect: "Never errs in the default variant" },
};

function perfect(): Bot<MoonchessTypes> {
  return {
    choose(turn): Move {
      const tables = ownTables(turn.view().variant);
      return (tables ? createPerfectBot(tables) : moonchessBots.expert()).choose(turn);
    },
  };
}

/** The engine's advice. */
export function hint(view: MoonchessView): SearchResult {
  return search(view, { ...HINT_BUDGET, tables: ownTables(view.variant) });
}

/** The engine's verdict on a move. */
export function review(view: MoonchessView, move: Move): MoveReview {
  return reviewMove(view, move, { ...REVIEW_BUDGET, tables: ownTables(view.variant) });
}
