import type { Bot } from "@games/core";
import type { CatchTypes } from "../types";
import { bestMove } from "./best-move";
import { chase, wander } from "./simple-bots";

/**
 * Catch's computer players. Each plays from either seat, under every option.
 *
 * @example
 * ```ts
 * import { play, Session } from "@games/core";
 * import { catchBots, catchRules } from "@games/catch";
 *
 * const session = new Session(catchRules, { seed: 7 });
 * const outcome = await play(session, [catchBots.normal(), catchBots.easy()]);
 * console.log(outcome.reason); // => caught
 * ```
 */
export const catchBots = {
  /** Wanders. */
  easy: (): Bot<CatchTypes> => ({ choose: wander }),
  /** Chases, whoever has the right of way. */
  normal: (): Bot<CatchTypes> => ({ choose: chase }),
  /** Searches ahead, and times its approach by the right of way. */
  hard: (): Bot<CatchTypes> => ({ choose: bestMove }),
} as const;
