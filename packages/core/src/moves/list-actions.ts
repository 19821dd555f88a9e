import { seededXoshiro } from "../random/xoshiro";
import { writeAction } from "./action-text";
import { hasText } from "./arguments";
import { countWays, drawWay, listWays } from "./combinations";
import type { Prompt, Values } from "./prompt";

/** The longest list of legal actions. */
export const MOST_LISTED = 500;
/** How many ways of a prompt are put to its move's `check`, to learn whether few enough are legal. */
const MOST_CHECKED = 20_000;
/** How many actions stand for the prompts that are too large, and how many draws each may take. */
const SAMPLE = 48;
const TRIES = 8;
/** How far the search goes when nothing legal has been found, as the list must not be empty. */
const LAST_RESORT = 2_000_000;

/** What the author's `check` says of a move's values, or `undefined` if the move has none. */
export type Judge = (move: string) => ((values: Values) => boolean) | undefined;

export interface Listing {
  readonly actions: readonly string[];
  readonly isComplete: boolean;
}

/** All the legal actions if they are few, and otherwise a sample, which depends on nothing but the arguments. */
export function listActions(prompts: readonly Prompt[], judge: Judge): Listing {
  const sizes = prompts.map(countWays);
  const lists: string[][] = [];
  const large: number[] = [];
  let room = MOST_LISTED;
  // The smallest first, so that "accept" is never crowded out by the offers.
  for (const at of [...prompts.keys()].sort(
    (a, b) => (sizes[a] as number) - (sizes[b] as number),
  )) {
    const prompt = prompts[at] as Prompt;
    const isAllowed = judge(prompt.move);
    const mayFit = large.length === 0 && (sizes[at] as number) <= (isAllowed ? MOST_CHECKED : room);
    const all = mayFit && listWays(prompt, room, isAllowed);
    lists[at] = all || [];
    room -= all ? all.length : 0;
    if (!all) large.push(at);
  }
  const sampleAll = (tries: number): void => {
    const share = Math.ceil(SAMPLE / large.length);
    for (const at of large) lists[at] = sample(prompts[at] as Prompt, share, tries, judge, at);
  };
  sampleAll(TRIES);
  if (large.length > 0 && lists.every((list) => list.length === 0)) {
    lists.push(
      searchHard(
        large.map((at) => prompts[at] as Prompt),
        judge,
      ),
    );
  }
  // Alternatives may overlap.
  const actions = lists.length === 1 ? (lists[0] as string[]) : [...new Set(lists.flat())];
  return { actions: thin(actions), isComplete: large.length === 0 && !prompts.some(hasText) };
}

function sample(prompt: Prompt, size: number, tries: number, judge: Judge, seed: number): string[] {
  const rng = seededXoshiro(`${seed}`);
  const isAllowed = judge(prompt.move);
  const found = new Set<string>();
  for (let left = size * tries; left > 0 && found.size < size; left--) {
    const values = drawWay(prompt, rng);
    if (!isAllowed || isAllowed(values)) found.add(writeAction(prompt.move, values));
  }
  return [...found];
}

function searchHard(prompts: readonly Prompt[], judge: Judge): string[] {
  for (const prompt of prompts) {
    const drawn = sample(prompt, 1, MOST_CHECKED, judge, -1);
    const isAllowed = judge(prompt.move);
    const all = countWays(prompt) <= LAST_RESORT && listWays(prompt, MOST_LISTED, isAllowed);
    const found =
      all || (drawn.length > 0 ? drawn : sample(prompt, 1, LAST_RESORT / 10, judge, -2));
    if (found.length > 0) return found;
  }
  if (prompts.every((prompt) => countWays(prompt) <= LAST_RESORT)) return [];
  throw new Error(
    `The check of "${prompts[0]?.move}" refuses all that was tried. Let its args say more of what is legal.`,
  );
}

/** Cuts a list that is too long evenly, and keeps an action of each move. */
function thin(actions: string[]): string[] {
  if (actions.length <= MOST_LISTED) return actions;
  const kept = new Set(
    new Map(actions.map((action) => [action.split(" ", 1)[0], action])).values(),
  );
  const room = MOST_LISTED - kept.size;
  for (let at = 0; at < room; at++)
    kept.add(actions[Math.floor((at * actions.length) / room)] as string);
  return actions.filter((action) => kept.has(action)).slice(0, MOST_LISTED);
}
