import {
  type ComputerPlayer,
  ComputerPlayerEasy,
  ComputerPlayerHard,
  ComputerPlayerNormal,
} from "./computer-player";
import { ComputerPlayerExpert } from "./computer-player-expert";

/**
 * A factory for each bot, from the weakest to the strongest.
 *
 * @example
 * ```ts
 * import { battleshipBots, battleshipRules } from "@games/battleship";
 * import { play, Session } from "@games/core";
 *
 * const session = new Session(battleshipRules, { seed: 7, options: { mode: "salvo" } });
 * const outcome = await play(session, [battleshipBots.hard(), battleshipBots.easy()]);
 * console.log(outcome); // => { winner: 0, reason: 'sunk' }
 * ```
 */
export const battleshipBots: Readonly<
  Record<"easy" | "normal" | "hard" | "expert", () => ComputerPlayer>
> = /* @__PURE__ */ Object.freeze({
  easy: () => new ComputerPlayerEasy(),
  normal: () => new ComputerPlayerNormal(),
  hard: () => new ComputerPlayerHard(),
  expert: () => new ComputerPlayerExpert(),
});
