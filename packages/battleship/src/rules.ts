import type { Ruleset } from "@games/core";
import { Game } from "./game/game";
import { imagine } from "./game/imagine";
import { parseAction } from "./notation/parse-action";
import { parseOptions } from "./options";
import type { BattleshipTypes } from "./types";

/**
 * The rules of Battleship, for `Session`, `replay` and every other tool of `@games/core`.
 *
 * `parseAction` takes up to 100 characters in either case. It reads a square as `b7`, `B 7`, `b-7`,
 * `b,7`, `7b` or `B07`, "across" as `a`, `h`, `r`, `right` or `horizontal`, and "down" as `d`, `v`
 * or `vertical`.
 *
 * `imagine` makes up each hidden fleet so that it agrees with every answer. The fleet is uniformly
 * random if one of 300 blind draws fits, as is usual early in a game. Otherwise a random layout is
 * repaired until it fits, and after 20 million places tried, `imagine` throws `bad-options`.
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
  secrets: {
    mayKnow: ({ fleets }, seat) => fleets[seat as number],
    reveals: ({ type }) => type === "hit" || type === "sunk",
    // That a seat chose "auto" shows, as it ends the placing at once.
    isHidden: (action, { phase }) => phase === "placing" && action !== "auto",
  },
});
