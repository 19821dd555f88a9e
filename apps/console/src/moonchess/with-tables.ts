// Hints, verdicts and one more bot, from the tables that `games tables` has made.

import { Failure } from "@games/cli/internal/commands";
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
import { moonchessEncoding } from "@games/moonchess/encoding";
import { isSolved, tablesFolder, withOwnTables } from "../tables/own-tables";

/** The pieces at the default variant's start. */
const ALL_PIECES = 10;
const HINT_BUDGET = { nodes: 300_000 };
const REVIEW_BUDGET = { nodes: 60_000, megabytes: 2 };

/** Moonchess, which has the bot `perfect` once it is solved. */
export const game: GameDefinition<MoonchessTypes> = {
  ...moonchessGame,
  encoding: moonchessEncoding,
  get bots(): GameDefinition<MoonchessTypes>["bots"] {
    return isSolved() ? { ...moonchessBots, perfect } : moonchessBots;
  },
  botSummaries: { ...moonchessGame.botSummaries, perfect: "Never errs in the default variant" },
};

function perfect(): Bot<MoonchessTypes> {
  return {
    choose(turn): Move {
      const { variant } = turn.view();
      return withOwnTables(variant, (tables) => {
        // Without one table the larger ones go unused too, and the bot could err.
        if (variant === "moonchess" && tables?.pieces !== ALL_PIECES) {
          const folder = tablesFolder(variant);
          throw new Failure(`${folder} lacks a table. Repair it with "games tables".`);
        }
        return (tables ? createPerfectBot(tables) : moonchessBots.expert()).choose(turn);
      });
    },
  };
}

/** The engine's advice. */
export function hint(view: MoonchessView): SearchResult {
  return withOwnTables(view.variant, (tables) => search(view, { ...HINT_BUDGET, tables }));
}

/** The engine's verdict on a move. */
export function review(view: MoonchessView, move: Move): MoveReview {
  return withOwnTables(view.variant, (tables) =>
    reviewMove(view, move, { ...REVIEW_BUDGET, tables }),
  );
}
