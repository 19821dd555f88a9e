// What a seat may type, in words. All of it may hold users' text.
import type { Argument, GameTypes, Item, Prompt } from "@games/core";
import { describeArgument } from "@games/core/internal";
import type { Observation } from "@games/table";

const MOST_LISTED = 500;

/** A line for each way to move, as in `bid <count: 2 to 9> <face: 1 to 6>`, or else one that lists the actions. */
export function describeMoves(
  { prompts, legalActions }: Observation<GameTypes>,
  style = (line: string): string => line,
): string[] {
  const ways =
    prompts.length > 0 ? prompts.slice(0, MOST_LISTED).map(usageOf) : [listOf(legalActions)];
  return ways.map((line, at) => `${at === 0 ? "You may:" : "     or:"} ${style(line)}`);
}

function usageOf({ move, args }: Prompt): string {
  const parts = Object.entries(args).map(
    ([name, one]) => `<${name}: ${describeChoice(one, true)}>`,
  );
  return [move, ...parts].join(" ");
}

/** What an argument allows. Unlike a refusal, it names every item if it names any. */
export function describeChoice(argument: Argument, withItems: boolean): string {
  if (!("items" in argument)) return describeArgument(argument);
  const items = listOf(argument.items.map(nameItem));
  if (argument.type === "oneOf") return argument.items.length > 1 ? `one of ${items}` : items;
  const { min, max } = argument;
  return `${min === max ? min : `${min} to ${max}`}${withItems ? ` of ${items}` : ""}`;
}

export function nameItem(item: Item): string {
  return typeof item === "boolean" ? (item ? "yes" : "no") : `${item}`;
}

/** Whether a word alone is, or may be the start of, one of the seat's moves. */
export function isMoveWord(
  { prompts, legalActions }: Observation<GameTypes>,
  text: string,
): boolean {
  const isIt = (word: Item): boolean => `${word}`.toLowerCase() === text.toLowerCase();
  const args = prompts.flatMap((prompt) => Object.values(prompt.args));
  return (
    (prompts.length > 0 ? prompts.map(({ move }) => move) : legalActions).some(isIt) ||
    args.some((one) => one.type === "text" || ("items" in one && one.items.some(isIt)))
  );
}

function listOf(words: readonly string[]): string {
  const more = words.length - MOST_LISTED;
  return words.slice(0, MOST_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
