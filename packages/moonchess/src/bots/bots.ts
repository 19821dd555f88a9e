import { type Bot, GameError, InputReader } from "@games/core";
import { readGame } from "../moves/game-state";
import { deepen } from "../search/deepen";
import { DEEPEST } from "../search/scores";
import { readBudget, readKnowledge } from "../search/searcher";
import { TranspositionTable } from "../search/transposition-table";
import { Tree } from "../search/tree";
import type { Endgames } from "../tables/endgames";
import type { Tables } from "../tables/types";
import type { MoonchessTypes, Move } from "../types";

/** What a bot may use. Its level's depth applies whatever the budget. */
export interface MoonchessBotOptions {
  /** Positions to visit for a move, in place of the level's own budget. */
  readonly nodes?: number;
  /** Time for a move, in place of the level's own budget. The play then depends on the machine. */
  readonly milliseconds?: number;
  /** Tables from {@link createEndgames}, for the variant that will be played. */
  readonly endgames?: Endgames;
  /** Tables from {@link openTables}, likewise. In a position that they have, no level errs. */
  readonly tables?: Tables;
}

interface Level {
  readonly depth: number;
  readonly nodes: number;
  /** The most that chance adds to a move's score. */
  readonly noise: number;
  /** The bytes of its transposition table. */
  readonly memory: number;
}

/** In its first moves, every level has at least this much noise, so that its openings vary. */
const OPENING_NOISE = 14;
const OPENING_MOVES = 3;
/** Without it, the stronger levels trade everything off into a draw. */
export const AMBITION = 4;

function createBot(level: Level, options: MoonchessBotOptions | undefined): Bot<MoonchessTypes> {
  const fields = new InputReader(options).fields(["nodes", "milliseconds", "endgames", "tables"]);
  const known = readKnowledge(fields);
  // The lower levels are meant to be beaten.
  const isExpert = level.depth === DEEPEST;
  const style = { ambition: AMBITION, usesNetwork: isExpert, usesBook: isExpert };
  // Refuses a wrong limit now, and not at the first move.
  readBudget(fields, level.nodes);
  return {
    choose(turn): Move {
      const budget = readBudget(fields, level.nodes);
      const moves = turn.legalActions();
      if (moves.length === 0) {
        throw new GameError("illegal-action", "This seat has no move to make.");
      }
      if (moves.length === 1) return moves[0] as Move;
      const game = readGame(turn.view());
      const most = Math.max(level.noise, game.moveNumber <= OPENING_MOVES ? OPENING_NOISE : 0);
      const noise = most > 0 ? (): number => turn.rng.int(most + 1) : undefined;
      // A new table each turn, so that no choice depends on an earlier one.
      const tree = new Tree(game.set.reach, new TranspositionTable(level.memory), known);
      return deepen(tree, game, { ...style, moves, depth: level.depth, budget, noise })
        .move as Move;
    },
  };
}

/**
 * The four computer players. Each plays any variant, and varies its games by the seed.
 *
 * @example
 * ```ts
 * import { play, Session } from "@games/core";
 * import { moonchessBots, moonchessRules } from "@games/moonchess";
 *
 * const session = new Session(moonchessRules, { seed: 7 });
 * const outcome = await play(session, [moonchessBots.hard(), moonchessBots.easy()]);
 * console.log(outcome.winner); // => 0
 * ```
 */
export const moonchessBots = /* @__PURE__ */ Object.freeze({
  /** Looks one move ahead, and often gives a piece away. A beginner can beat it. */
  easy: (options?: MoonchessBotOptions): Bot<MoonchessTypes> =>
    createBot({ depth: 1, nodes: 1000, noise: 450, memory: 64 }, options),
  /** Looks at its move and the reply. It keeps its pieces, but walks into traps. */
  normal: (options?: MoonchessBotOptions): Bot<MoonchessTypes> =>
    createBot({ depth: 2, nodes: 5000, noise: 110, memory: 1024 }, options),
  /** Looks four plies ahead. */
  hard: (options?: MoonchessBotOptions): Bot<MoonchessTypes> =>
    createBot({ depth: 4, nodes: 50_000, noise: 35, memory: 65_536 }, options),
  /** The full engine, with half a million nodes a move. */
  expert: (options?: MoonchessBotOptions): Bot<MoonchessTypes> =>
    createBot({ depth: DEEPEST, nodes: 500_000, noise: 0, memory: 4_194_304 }, options),
});
