import { type GameTypes, isGameError, type Ruleset } from "@games/core";
import { Quit } from "../errors";
import { Refusal } from "./ui";

/** Whether the text is one of the words for leaving. */
export function isQuit(text: string): boolean {
  return /^\/?(q|quit|exit)$/i.test(text);
}

export function isHelp(text: string): boolean {
  return /^\/?(help|\?)$/i.test(text);
}

/** The one of `commands` that a person typed in place of a move. It serves `quit` and `help` itself. */
export function readCommand<const Command extends string>(
  text: string,
  commands: readonly Command[],
  help: string,
): Command | undefined {
  if (isQuit(text)) throw new Quit();
  if (isHelp(text)) throw new Refusal(help);
  return commands.find((command) => command === text.toLowerCase());
}

/** The action that the text spells, if it spells one. */
export function tryParseAction<T extends GameTypes>(
  rules: Ruleset<T>,
  text: string,
): T["action"] | undefined {
  try {
    return rules.parseAction(text);
  } catch (error) {
    if (isGameError(error)) return undefined;
    throw error;
  }
}
