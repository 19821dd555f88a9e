import { show } from "../show";
import type { Argument, FreeText, Item, OneOf, Prompt, SomeOf, WholeNumber } from "./prompt";

const LONGEST_TEXT = 1000;
/** Up to this length, searching a list is quicker than making a set of it. */
const SHORT_LIST = 16;
const MOST_NAMED = 20;

/**
 * An argument that is one of the items. With none, the move cannot be made.
 *
 * @param hint - Why the choice is so narrow, such as "Follow suit". A refusal starts with it.
 */
export function oneOf<const Of extends Item>(
  items: readonly Of[] | undefined,
  hint?: string,
): OneOf<Of> {
  const all = copyItems(items, "oneOf");
  const once = all.length > SHORT_LIST || hasRepeat(all) ? [...new Set(all)] : all;
  return hint ? { type: "oneOf", items: once, hint } : { type: "oneOf", items: once };
}

/** An argument that is from `min` to `max` of the items, in no order. One that is listed twice may be taken twice. */
export function someOf<const Of extends Item>(
  items: readonly Of[] | undefined,
  min: number,
  max = min,
): SomeOf<Of> {
  const all = copyItems(items, "someOf");
  const most = Math.min(max, all.length);
  assertWhole("someOf", min, most);
  return { type: "someOf", items: all, min: Math.max(0, min), max: most };
}

/** An argument that is a whole number from `min` to `max`. If `min` is the greater, the move cannot be made. */
export function integer(min: number, max: number): WholeNumber {
  assertWhole("integer", min, max);
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  return { type: "integer", min: min + 0, max: max + 0 };
}

/**
 * An argument that is text which is not blank, of up to `maxLength` characters and at most 1,000.
 *
 * @param samples - What bots and the test kit say. Everyone who is asked sees them.
 */
export function text(maxLength: number, samples: readonly string[]): FreeText {
  if (!Number.isInteger(maxLength) || maxLength < 1 || maxLength > LONGEST_TEXT) {
    throw new TypeError(`text takes a length from 1 to ${LONGEST_TEXT}, not ${show(maxLength)}.`);
  }
  const argument: FreeText = {
    type: "text",
    maxLength,
    samples: Array.isArray(samples) ? [...new Set(samples)] : [],
  };
  if (argument.samples.length === 0 || !samples.every((sample) => allows(argument, sample))) {
    throw new TypeError(
      `text needs one or more samples for bots, each ${describeArgument(argument)}.`,
    );
  }
  return argument;
}

function copyItems<Of extends Item>(items: readonly Of[] = [], name: string): Of[] {
  if (!Array.isArray(items)) throw new TypeError(`${name} takes a list, not ${show(items)}.`);
  for (const item of items) {
    if (typeof item === "string" || typeof item === "boolean" || Number.isFinite(item)) continue;
    throw new TypeError(
      `${name} takes texts, numbers or booleans, not ${show(item)}. Give each thing an id.`,
    );
  }
  return items.slice();
}

function hasRepeat(items: readonly Item[]): boolean {
  for (let at = 1; at < items.length; at++) {
    for (let before = 0; before < at; before++) if (items[before] === items[at]) return true;
  }
  return false;
}

function assertWhole(name: string, min: number, max: number): void {
  if (Number.isSafeInteger(min) && Number.isSafeInteger(max)) return;
  throw new TypeError(`${name} takes whole numbers, not ${show(min)} and ${show(max)}.`);
}

/** Whether anything at all can be chosen. */
export function isOpen(argument: Argument): boolean {
  if (argument.type === "oneOf") return argument.items.length > 0;
  return argument.type === "text" || argument.min <= argument.max;
}

export function hasText({ args }: Prompt): boolean {
  return Object.values(args).some(({ type }) => type === "text");
}

export function allows(argument: Argument, value: unknown): boolean {
  switch (argument.type) {
    case "oneOf":
      return argument.items.includes(value as Item);
    case "integer":
      return Number.isInteger(value) && isWithin(value as number, argument);
    case "text":
      return (
        typeof value === "string" && value.trim() !== "" && [...value].length <= argument.maxLength
      );
    case "someOf":
      return (
        Array.isArray(value) &&
        isWithin(value.length, argument) &&
        lacking(argument, value) === undefined
      );
  }
}

function isWithin(value: number, { min, max }: SomeOf | WholeNumber): boolean {
  return value >= min && value <= max;
}

/** The first of the taken items that is not there, or not so many times. */
export function lacking({ items }: SomeOf, taken: readonly Item[]): Item | undefined {
  const left = items.slice();
  return taken.find((item) => {
    const at = left.indexOf(item);
    return at < 0 || !left.splice(at, 1);
  });
}

/** What an argument allows, as in "a whole number from 0 to 9". */
export function describeArgument(argument: Argument): string {
  if (argument.type === "text") return `text of 1 to ${argument.maxLength} characters`;
  if (argument.type === "oneOf") {
    return `${argument.items.length > 1 ? "one of " : ""}${nameSome(argument.items)}`;
  }
  const { min, max } = argument;
  const range = min === max ? `${min}` : `${min} to ${max}`;
  if (argument.type === "someOf") return `${range} of ${nameSome(argument.items)}`;
  return min === max ? range : `a whole number from ${range}`;
}

/** The first few items of a list. They may be users' text, so an odd one is quoted and escaped. */
export function nameSome(items: readonly Item[]): string {
  const name = (item: Item): string =>
    /^[^\p{C}\p{Zl}\p{Zp},]+$/u.test(`${item}`) ? `${item}` : show(item);
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).map(name).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
