import {
  type BotTable,
  createMctsBot,
  createRandomBot,
  type GameDefinition,
  type GameTypes,
  type Ruleset,
} from "@games/core";
import type { Observation } from "./types";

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
 * The action that typed text stands for, such as `pass qs 2c 5d`. Beyond what `parseAction` reads,
 * it goes by what the seat may do, which a ruleset cannot know without the position.
 *
 * @param choices - The seat's observation, or just its legal actions.
 */
export function readAction<T extends GameTypes>(
  rules: Ruleset<T> | Pick<Ruleset<T>, "parseAction" | "readAction">,
  text: string,
  choices: Pick<Observation<T>, "legalActions" | "prompts"> | readonly T["action"][],
): T["action"] {
  const open = "legalActions" in choices ? choices : { legalActions: choices };
  const { legalActions } = open;
  if (rules.readAction)
    return legalActions.length > 0 ? rules.readAction(text, open) : outOfTurn(rules, text);
  const action = rules.parseAction(text);
  if (legalActions.includes(action)) return action;
  const lower = action.toLowerCase();
  const alike = legalActions.filter((legal) => legal.toLowerCase() === lower);
  return alike.length === 1 ? (alike[0] as T["action"]) : action;
}

/** With no prompt to read it by, the text stands, so that the table can say that it is out of turn, or late. */
function outOfTurn<T extends GameTypes>(
  rules: Pick<Ruleset<T>, "readAction">,
  text: string,
): T["action"] {
  try {
    return rules.readAction?.(text, { legalActions: [] }) ?? text;
  } catch {
    return text;
  }
}
