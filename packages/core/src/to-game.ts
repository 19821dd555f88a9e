import type { GameTypes, Ruleset } from "./contract";
import type { GameDefinition } from "./game-definition";
import { assertFunctions, InputReader } from "./input-reader";

const OPTIONAL_METHODS = [
  "render",
  "seatNames",
  "describeEvent",
  "describeStep",
  "describeReason",
  "describeScore",
  "teams",
  "outOfPlay",
  "worstScore",
  "bestScore",
  "hasSecrets",
  "clocksRun",
  "canWin",
  "encoding",
] as const;

/**
 * The definition that a user's module stands for. It throws `bad-options`, naming what is missing.
 *
 * @param exported - The module's default export: a `Ruleset` or a `GameDefinition`.
 */
export function toGame(exported: unknown): GameDefinition<GameTypes> {
  if (typeof exported !== "object" || exported === null) {
    new InputReader(exported, "The default export").expected("a ruleset or a game's definition");
  }
  const given = exported as { rules?: unknown };
  const game = (given.rules === undefined ? { rules: given } : given) as GameDefinition<GameTypes>;
  const rules: Partial<Ruleset<GameTypes>> = Object(game.rules);
  new InputReader(rules.id, "The ruleset's id").text(1, 100);
  new InputReader(rules.version, "The ruleset's version").integer(1, Number.MAX_SAFE_INTEGER);
  assertFunctions(rules, "The ruleset's", ["seats", "parseOptions", "parseAction", "create"]);
  const methods = OPTIONAL_METHODS.filter((key) => game[key] !== undefined);
  assertFunctions(game, "The definition's", methods);
  const openAtEnd = new InputReader(game.openAtEnd, "The definition's openAtEnd");
  openAtEnd.choice(["everyone", "players", "nobody"], "players");
  return game;
}
