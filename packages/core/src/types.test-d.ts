import {
  type Bot,
  createMctsBot,
  createRandomBot,
  play,
  type Ruleset,
  replay,
  runArena,
  Session,
} from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { expectTypeOf, test } from "vitest";

interface Coin {
  setup: { sides?: number };
  options: { sides: number };
  action: "heads" | "tails";
  view: { tossed: number };
  event: { type: "won"; prize: number } | { type: "lost" };
  fault: "too-late";
}
declare const rules: Ruleset<Coin>;
declare const stranger: Bot<Omit<Coin, "action"> & { action: "edge" }>;

test("a session takes all its types from the ruleset", () => {
  const session = new Session(rules, { options: { sides: 2 } });
  expectTypeOf(session.view(null)).toEqualTypeOf<Coin["view"]>();
  expectTypeOf(session.step("heads")).toEqualTypeOf<readonly Coin["event"][]>();
  expectTypeOf(session.check(0, "tails")).toEqualTypeOf<"too-late" | "game-over" | null>();
  expectTypeOf(replay(rules, {}).record().options).toEqualTypeOf<Coin["options"]>();
  // @ts-expect-error A misspelt action.
  session.step("head");
  // @ts-expect-error A misspelt option.
  new Session(rules, { options: { side: 2 } });
});

test("players and tools take theirs from the call", () => {
  const session = new Session(rules);
  play(session, [createRandomBot(), createMctsBot(rules)]);
  play(session, [{ choose: (turn) => (turn.view().tossed > 0 ? "heads" : "tails") }]);
  runArena(rules, { random: createRandomBot, mcts: () => createMctsBot(rules) });
  checkRuleset(rules, { options: (rng) => ({ sides: rng.int(6) }) });
  // @ts-expect-error Another game's bot.
  play(session, [stranger]);
  // @ts-expect-error A misspelt option.
  checkRuleset(rules, { options: { side: 2 } });
});
