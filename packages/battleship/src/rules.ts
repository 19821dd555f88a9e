import type { Ruleset } from "@games/core";
import { Game } from "./game/game";
import { imagine } from "./imagine";
import { parseOptions } from "./options";
import { parseAction } from "./parse-action";
import type { BattleshipTypes } from "./types";

/**
 * The rules of Battleship, for `Session`, `replay` and every other tool of `@games/core`.
 *
 * @example
 * ```ts
 * import { battleshipRules } from "@games/battleship";
 * import { Session } from "@games/core";
 *
 * const session = new Session(battleshipRules, { options: { fleet: [2] } });
 * session.step("A1 across");
 * session.step("C3 down");
 * console.log(session.step("C4")); // => [ { type: 'hit', seat: 0, cell: 'C4' } ]
 * ```
 */
export const battleshipRules: Ruleset<BattleshipTypes> = /* @__PURE__ */ Object.freeze<
  Ruleset<BattleshipTypes>
>({
  id: "battleship",
  version: 1,
  seats: () => 2,
  parseOptions,
  parseAction,
  create: (options) => new Game(options),
  imagine,
});
