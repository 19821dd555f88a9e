import type { Ruleset } from "@games/core";
import { ChessBoard } from "./chess-board";
import { parseOptions } from "./moves/game-state";
import { parseMove } from "./notation/move-names";
import type { MoonchessTypes } from "./types";

/**
 * Moonchess, for core's `Session`. `parseAction` also reads `A2 B3`, `Ma2-b3`, `a2xb3+` and `Moon a2b3`.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { moonchessRules } from "@games/moonchess";
 *
 * const session = new Session(moonchessRules, { options: { variant: "crescent" } });
 * session.step(moonchessRules.parseAction("A2-B3"));
 * console.log(session.view(null).fen); // => smkms/m3m/1M3/4M/SMKMS b - - 1 1
 * ```
 */
export const moonchessRules: Ruleset<MoonchessTypes> = /* @__PURE__ */ Object.freeze<
  typeof moonchessRules
>({
  id: "moonchess",
  version: 1,
  seats: () => 2,
  parseOptions,
  parseAction: parseMove,
  create: (options) => new ChessBoard(options),
  imagine: (view) => new ChessBoard(view),
});
