import {
  type BotTable,
  createMctsBot,
  createRandomBot,
  type GameDefinition,
  type GameTypes,
  InputReader,
  type Ruleset,
} from "@games/core";

const OPTIONAL_METHODS = [
  "render",
  "seatNames",
  "describeEvent",
  "describeStep",
  "describeReason",
  "worstScore",
  "bestScore",
  "hasSecrets",
  "clocksRun",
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

/** Every bot that can play a game: its own, then `random`, and `mcts` if its rules can `imagine`. */
export function botsOf<T extends GameTypes>(game: GameDefinition<T>): BotTable<T> {
  const { rules, bots } = game;
  return {
    ...bots,
    random: bots?.random ?? createRandomBot,
    ...(rules.imagine && { mcts: bots?.mcts ?? (() => createMctsBot(rules, game.search)) }),
  };
}

/**
 * The action that typed text stands for. Beyond what `parseAction` reads, it finds a legal action
 * that differs only in case, which a ruleset cannot know to do without the position.
 */
export function readAction<T extends GameTypes>(
  rules: Ruleset<T>,
  text: string,
  legalActions: readonly T["action"][],
): T["action"] {
  const action = rules.parseAction(text);
  if (legalActions.includes(action)) return action;
  const lower = action.toLowerCase();
  const alike = legalActions.filter((legal) => legal.toLowerCase() === lower);
  return alike.length === 1 ? (alike[0] as T["action"]) : action;
}
