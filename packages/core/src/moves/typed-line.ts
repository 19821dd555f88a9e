import { allows } from "./arguments";
import type { Argument, Item, Prompt, SomeOf, Values } from "./prompt";

/** A quoted phrase, or else a word. A quote opens only at a word's start, so "don't" is one word. */
const WORD = /["“„]([^"“”]*)["”“](?![^\s,\]])|'([^']*)'(?![^\s,\]])|[^\s,[\]]+/g;
/** The most words in an item's name. */
const LONGEST_ITEM = 8;
/** With more arguments than this, those without names must come first, in the author's order. */
const MOST_REORDERED = 4;

interface Word {
  readonly value: string;
  readonly start: number;
  readonly end: number;
  /** Where the bracket around it opens, or -1. */
  readonly list: number;
}

/** A value, and the word after it. */
type Reading = readonly [value: Values[string], next: number];

/** The words after a move's name. */
export class TypedLine {
  readonly #text: string;
  readonly #words: Word[] = [];
  /** The argument that a word was said to start, as in `price=2`, by the word's place. */
  readonly #labels = new Map<number, string>();

  constructor(text: string, prompts: readonly Prompt[]) {
    const names = new Map(
      prompts.flatMap(({ args }) => Object.keys(args).map((name) => [name.toLowerCase(), name])),
    );
    const pattern = new RegExp(WORD);
    this.#text = text;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: whole, 1: double, 2: single, index } = match;
      const label = whole.includes("=")
        ? names.get((whole.split("=", 1)[0] as string).toLowerCase())
        : undefined;
      if (label) {
        this.#labels.set(this.#words.length, label);
        pattern.lastIndex = index + whole.indexOf("=") + 1;
      } else {
        const before = this.#words.at(-1);
        const gap = text.slice(before?.end, index);
        const [open, close] = [gap.lastIndexOf("["), gap.lastIndexOf("]")];
        this.#words.push({
          value: double ?? single ?? whole,
          start: index,
          end: index + whole.length,
          list: open > close ? index - gap.length + open : close < 0 ? (before?.list ?? -1) : -1,
        });
      }
    }
  }

  /**
   * The orders that the arguments may come in. Unnamed numbers keep theirs, and so do words, or
   * "bid 3 7" might be seven threes, and "swap ore wool" give the wool away.
   */
  ordersOf(args: Prompt["args"]): string[][] {
    const names = Object.keys(args);
    if (names.length > MOST_REORDERED) return [this.#namedLast(args)];
    const kept = this.unnamed(args, names).join(" ");
    return permutations(names).filter((order) => this.unnamed(args, order).join(" ") === kept);
  }

  /** The arguments that are given without their names: the numbers, and then the rest. */
  unnamed(args: Prompt["args"], order = Object.keys(args)): string[][] {
    const labelled = [...this.#labels.values()];
    return [true, false].map((kind) =>
      order.filter(
        (name) => !labelled.includes(name) && isNumeric(args[name] as Argument) === kind,
      ),
    );
  }

  /** Values for the arguments in this order that use up every word. It stops at two such readings. */
  read({ args }: Prompt, order: readonly string[]): Values[] {
    const known = order.map((): Values[][] => []);
    const from = (place: number, at: number): Values[] => {
      const [name, results] = [order[place], known[place]];
      if (name === undefined || !results) return at === this.#words.length ? [{}] : [];
      if (results[at]) return results[at];
      const argument = args[name] as Argument;
      const isLast = place === order.length - 1;
      const found: Values[] = [];
      for (const [value, next] of this.#readings(argument, at, this.#limit(name, at), isLast)) {
        const rests = from(place + 1, next);
        if (rests.length === 0) continue;
        if (allows(argument, value))
          found.push(...rests.map((rest) => ({ ...rest, [name]: value })));
        // A text only gets longer.
        else if (argument.type === "text") break;
        if (found.length > 1) break;
      }
      results[at] = found.slice(0, 2);
      return results[at];
    };
    return from(0, 0);
  }

  /** A list or a text takes all the words that the later arguments can spare, as does the last. */
  share({ args }: Prompt): Values {
    const values: Record<string, Values[string]> = {};
    const labelled = [...this.#labels.values()];
    const names = this.#namedLast(args);
    let at = 0;
    names.forEach((name, place) => {
      const argument = args[name];
      const later = names.slice(place + 1).filter((other) => !labelled.includes(other)).length;
      const limit = this.#limit(name, at);
      if (!argument || at >= limit) return;
      const isWide = later === 0 || argument.type === "someOf" || argument.type === "text";
      let end = isWide ? Math.max(at + 1, limit - later) : at + 1;
      if (argument.type === "someOf" && later > 0) end = this.#endOfList(at) ?? end;
      const wrong = this.#phrase(at, end);
      if (argument.type !== "someOf") values[name] = meaningOf(argument, wrong) ?? wrong;
      else values[name] = this.#items(argument, at, end, true).map(([item]) => item as Item);
      at = end;
    });
    // For a move without arguments, so that it is refused and not played.
    return names.length === 0 ? { extra: this.#text } : values;
  }

  #namedLast(args: Prompt["args"]): string[] {
    const labelled = new Set(this.#labels.values());
    const names = Object.keys(args);
    return [
      ...names.filter((name) => !labelled.has(name)),
      ...[...labelled].filter((name) => names.includes(name)),
    ];
  }

  /** The word after the brackets that this one is in, if it is in any. */
  #endOfList(at: number): number | undefined {
    const list = this.#words[at]?.list ?? -1;
    let end = at;
    while (list >= 0 && this.#words[end]?.list === list) end++;
    return list < 0 ? undefined : end;
  }

  /** The word before which an argument that starts here must end. */
  #limit(name: string, at: number): number {
    for (const [place, label] of this.#labels)
      if (place > at || (place === at && label !== name)) return place;
    return this.#words.length;
  }

  /** The ways to read an argument from a word on, the shortest first. */
  *#readings(argument: Argument, at: number, limit: number, isLast: boolean): Iterable<Reading> {
    if (argument.type === "someOf") {
      const items = this.#items(argument, at, limit, false);
      const closed = this.#endOfList(at);
      yield [[], at];
      // What is in brackets is one whole list.
      for (const [last, [, next]] of items.entries()) {
        if (closed === undefined && this.#words[next - 1]?.list !== -1) return;
        if (next === (closed ?? next))
          yield [items.slice(0, last + 1).map(([item]) => item as Item), next];
      }
      return;
    }
    const isText = argument.type === "text";
    const farthest = Math.min(limit, at + (isText ? (argument.maxLength + 1) / 2 : LONGEST_ITEM));
    for (let end = Math.max(at + 1, isLast ? limit : 0); end <= farthest; end++) {
      const value = meaningOf(argument, this.#phrase(at, end, isText));
      if (value !== undefined) yield [value, end];
    }
  }

  /** Items one after another, each by its longest name, up to the first word that is none. */
  #items(argument: SomeOf, from: number, limit: number, keepsUnknown: boolean): Reading[] {
    const items: Reading[] = [];
    for (
      let at = from;
      at < limit && items.length <= argument.max;
      at = (items.at(-1) as Reading)[1]
    ) {
      let end = Math.min(limit, at + LONGEST_ITEM);
      while (end > at + 1 && meaningOf(argument, this.#phrase(at, end)) === undefined) end--;
      const item = meaningOf(argument, this.#phrase(at, end));
      if (item === undefined && !keepsUnknown) break;
      items.push([item ?? this.#phrase(at, end), end]);
    }
    return items;
  }

  /** Words as they were typed. A text at an end of the line keeps the commas and brackets there. */
  #phrase(from: number, to: number, isText = false): string {
    const [first, last] = [this.#words[from] as Word, this.#words[to - 1] as Word];
    const isQuoted = first.value.length < first.end - first.start;
    if (first === last && (isQuoted || !isText)) return first.value;
    const start = isText && from === 0 && !this.#labels.has(0) ? 0 : first.start;
    return this.#text.slice(start, isText && to === this.#words.length ? undefined : last.end);
  }
}

/** What a phrase means for an argument, or for one of its items. */
function meaningOf(argument: Argument, phrase: string): Item | undefined {
  if (argument.type === "text") return phrase;
  if (argument.type === "integer") {
    const isNumber = /^[+-]?(?:\d{1,16}|\d{1,3}(?:,\d{3}){1,5})$/.test(phrase);
    return isNumber ? Number(phrase.replaceAll(",", "")) + 0 : undefined;
  }
  const wanted = fold(phrase);
  const { items } = argument;
  return (
    items.find((item) => `${item}` === phrase) ??
    items.find((item) => fold(item) === wanted) ??
    (wanted === "yes" || wanted === "no"
      ? items.find((item) => item === (wanted === "yes"))
      : undefined)
  );
}

function isNumeric(argument: Argument): boolean {
  return (
    argument.type === "integer" ||
    (argument.type !== "text" && typeof argument.items[0] === "number")
  );
}

function fold(item: Item): string {
  return `${item}`.normalize().toLowerCase().replace(/\s+/g, " ");
}

function permutations(names: string[]): string[][] {
  if (names.length < 2) return [names];
  return names.flatMap((name) =>
    permutations(names.filter((other) => other !== name)).map((rest) => [name, ...rest]),
  );
}
