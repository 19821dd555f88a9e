// All the ways to answer a prompt: counted, listed, or drawn at random.
import type { Rng } from "../contract";
import { pick } from "../random/chance";
import { compareItems, writeAction, writeItem } from "./action-text";
import type { Argument, Item, Prompt, SomeOf, Values, WholeNumber } from "./prompt";

/** One way to choose an argument, and its text in an action. */
interface Way {
  readonly value: Item | readonly Item[];
  readonly text: string;
}

/** How many ways there are. A text counts its samples. */
export function countWays({ args }: Prompt): number {
  let ways = 1;
  for (const name in args) {
    const argument = args[name] as Argument;
    if (argument.type === "oneOf") ways *= argument.items.length;
    else if (argument.type === "text") ways *= argument.samples.length;
    else if (argument.type === "integer") ways *= argument.max - argument.min + 1;
    else ways *= countSubsets(argument);
  }
  return ways;
}

function countSubsets({ items, min, max }: SomeOf): number {
  const copies = new Map<Item, number>();
  for (const item of items) copies.set(item, (copies.get(item) ?? 0) + 1);
  // Entry `size` is how many ways there are to take so many of the kinds so far.
  const ways: number[] = new Array(max + 1).fill(0).fill(1, 0, 1);
  for (const most of copies.values()) {
    for (let size = max; size > 0; size--) {
      for (let taken = Math.min(most, size); taken > 0; taken--) {
        ways[size] = (ways[size] as number) + (ways[size - taken] as number);
      }
    }
  }
  return ways.slice(min).reduce((sum, count) => sum + count);
}

/** Every action that `isAllowed`, or `null` as soon as there are more than `most`. */
export function listWays(
  { move, args }: Prompt,
  most: number,
  isAllowed: ((values: Values) => boolean) | undefined,
): string[] | null {
  const names = Object.keys(args).sort();
  const ways = names.map((name) => waysOf(args[name] as Argument));
  const values: Record<string, Way["value"]> = {};
  const actions: string[] = [];
  const extend = (action: string, at: number): boolean => {
    const name = names[at];
    if (name === undefined)
      return (isAllowed && !isAllowed(values)) || actions.push(action) <= most;
    const start = `${action} ${name}=`;
    for (const { value, text } of ways[at] as Way[]) {
      if (isAllowed) values[name] = value;
      if (!extend(start + text, at + 1)) return false;
    }
    return true;
  };
  return extend(move, 0) ? actions : null;
}

function waysOf(argument: Argument): Way[] {
  if (argument.type === "someOf") return subsetsOf(argument);
  const values =
    argument.type === "integer"
      ? Array.from({ length: argument.max - argument.min + 1 }, (_, above) => argument.min + above)
      : argument.type === "text"
        ? argument.samples
        : argument.items;
  return values.map((value) => ({ value, text: writeItem(value) }));
}

function subsetsOf({ items, min, max }: SomeOf): Way[] {
  const sorted = [...items].sort(compareItems);
  const texts = sorted.map(writeItem);
  const ways: Way[] = [];
  const taken: Item[] = [];
  const extend = (text: string, from: number): void => {
    const size = taken.length;
    if (size >= min) ways.push({ value: taken.slice(), text: `${text}]` });
    if (size === max) return;
    const start = size > 0 ? `${text},` : text;
    // It stops where too few are left to reach `min`.
    for (let at = from; at < sorted.length - Math.max(0, min - size - 1); at++) {
      if (at > from && sorted[at] === sorted[at - 1]) continue;
      taken.push(sorted[at] as Item);
      extend(start + texts[at], at + 1);
      taken.pop();
    }
  };
  extend("[", 0);
  return ways;
}

/** A random way. Every size of a subset is as likely as any other, and so is every size of a number. */
export function drawWay({ args }: Prompt, rng: Rng): Values {
  const values: Record<string, Way["value"]> = {};
  for (const name in args) {
    const argument = args[name] as Argument;
    if (argument.type === "oneOf") values[name] = pick(argument.items, rng);
    else if (argument.type === "text") values[name] = pick(argument.samples, rng);
    else if (argument.type === "integer") values[name] = drawNumber(argument, rng);
    else values[name] = drawSubset(argument, rng);
  }
  return values;
}

/** A random answer to the prompt. The move's `check` may yet refuse it. */
export function drawAction(prompt: Prompt, rng: Rng): string {
  return writeAction(prompt.move, drawWay(prompt, rng));
}

function drawNumber({ min, max }: WholeNumber, rng: Rng): number {
  const kind = rng.int(8);
  if (kind === 0) return max;
  const whole = max - min + 1;
  let span = whole;
  // Half of the draws are from the low end, since a price up to a million is most often small.
  if (kind > 3) span = Math.min(whole, 2 ** rng.int(whole.toString(2).length));
  return min + Math.floor(rng.float() * span);
}

function drawSubset({ items, min, max }: SomeOf, rng: Rng): Item[] {
  const left = items.slice();
  const taken: Item[] = [];
  for (let size = min + rng.int(max - min + 1); size > 0; size--) {
    const at = rng.int(left.length);
    taken.push(left[at] as Item);
    left[at] = left.at(-1) as Item;
    left.pop();
  }
  return taken.sort(compareItems);
}
