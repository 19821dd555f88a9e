import { InputReader, type Ruleset } from "@games/core";
import { Match, matchFrom } from "./match";
import { parseOptions } from "./options";
import type { QuidditchTypes } from "./types";

/**
 * Quidditch for the tools of `@games/core`. No seat is ever active: `session.step()` plays a round.
 *
 * @example
 * ```ts
 * import { Session } from "@games/core";
 * import { quidditchRules } from "@games/quidditch";
 *
 * const session = new Session(quidditchRules, { seed: 7, options: { home: { name: "Owls" } } });
 * while (!session.outcome) session.step();
 * console.log(session.outcome.reason); // => snitch
 * ```
 */
export const quidditchRules: Ruleset<QuidditchTypes> = {
  id: "quidditch",
  version: 1,
  seats: () => 2,
  parseOptions,
  parseAction: (text) =>
    new InputReader(text, "A move", "bad-action").expected("left out, as Quidditch has none"),
  create: (options) => new Match(options),
  imagine: matchFrom,
  secrets: "none",
};
