import {
  type BotTable,
  createMctsBot,
  createRandomBot,
  type GameDefinition,
  type GameTypes,
  type Ruleset,
} from "@games/core";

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
  rules: Pick<Ruleset<T>, "parseAction">,
  text: string,
  legalActions: readonly T["action"][],
): T["action"] {
  const action = rules.parseAction(text);
  if (legalActions.includes(action)) return action;
  const lower = action.toLowerCase();
  const alike = legalActions.filter((legal) => legal.toLowerCase() === lower);
  return alike.length === 1 ? (alike[0] as T["action"]) : action;
}
