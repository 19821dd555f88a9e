import type { GameTypes, Ruleset } from "./contract";
import type { GameDefinition } from "./game-definition";
import { InputReader } from "./input-reader";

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
  for (const key of ["seats", "parseOptions", "parseAction", "create"] as const) {
    if (typeof rules[key] === "function") continue;
    new InputReader(rules[key], `The ruleset's ${key}`).expected("a function");
  }
  for (const key of OPTIONAL_METHODS) {
    if (game[key] === undefined || typeof game[key] === "function") continue;
    new InputReader(game[key], `The definition's ${key}`).expected("a function");
  }
  const openAtEnd = new InputReader(game.openAtEnd, "The definition's openAtEnd");
  openAtEnd.choice(["everyone", "players", "nobody"], "players");
  return game;
}
