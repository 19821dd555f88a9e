import type { Ruleset } from "@games/core";
import { Catch, gameFrom } from "./catch";
import { parseAction } from "./engine/actions";
import { imaginedState } from "./engine/state";
import { parseOptions } from "./options";
import type { CatchTypes } from "./types";

/**
 * Catch for the tools of `@games/core`. Both seats act in every tick; red is seat 0. `parseAction`
 * ignores letter case and surrounding spaces. `imagine` puts the squares that are still hidden down
 * at random, clear of the worms and of the found ones.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { catchRules } from "@games/catch";
 *
 * const session = new Session(catchRules, { seed: 7, options: { fragile: true } });
 * session.step("right", "up"); // Red turns back over itself.
 * console.log(session.outcome); // => { winner: 1, reason: 'self' }
 * ```
 */
export const catchRules: Ruleset<CatchTypes> = {
  id: "catch",
  version: 1,
  seats: () => 2,
  parseOptions,
  parseAction,
  create: (options, rng) => new Catch(options, rng),
  imagine: (view, rng) => gameFrom(imaginedState(view, rng)),
  secrets: { mayKnow: (view) => view.rightOfWay, reveals: ({ type }) => type === "found" },
};
