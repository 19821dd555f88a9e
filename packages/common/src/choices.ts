// What the controls of a move offer, as its arguments are chosen one after another.
import type { Argument, Item, Prompt } from "@games/core";
import { countWays, splitAction, type Values } from "@games/core/internal";

/** An observation lists this many legal actions at most. */
const MOST_LISTED = 500;
/** A range of more numbers than this is typed. */
const MOST_NUMBERS = 25;

type Args = Prompt["args"];

/** What has been picked or typed for each argument. */
export type Picks = Readonly<Record<string, readonly Item[]>>;

/** A move's alternatives that have the same arguments, and so share their controls. */
export interface MoveChoices {
  readonly key: string;
  readonly move: string;
  readonly alternatives: readonly Args[];
  /** What is legal: exactly, if the observation lists it all, and otherwise the alternatives. */
  readonly ways: readonly Args[];
}

/** One argument's control. */
export interface Control {
  readonly name: string;
  readonly type: Argument["type"];
  /** The argument in each alternative that the earlier picks leave. */
  readonly open: readonly Argument[];
  /** Its buttons. Without them, it is typed. */
  readonly items: readonly Item[] | undefined;
  readonly picked: readonly Item[];
  /** What goes into the action, once enough is picked. */
  readonly value: Values[string] | undefined;
  /** Whether some legal action has these items, with what is picked for the earlier arguments. */
  mayHave(items: readonly Item[]): boolean;
}

/** The moves that a seat may make, in the author's order. */
export function movesOf({
  prompts,
  legalActions,
}: {
  readonly prompts: readonly Prompt[];
  readonly legalActions: readonly string[];
}): MoveChoices[] {
  const sizes = prompts.map(countWays);
  // The list takes the smallest prompts first, and has only samples of a text.
  const isListed = (prompt: Prompt): boolean => {
    const size = sizes[prompts.indexOf(prompt)] ?? 0;
    const upToIt = sizes.reduce((sum, other) => (other > size ? sum : sum + other), 0);
    const hasText = Object.values(prompt.args).some(({ type }) => type === "text");
    return upToIt <= MOST_LISTED && legalActions.length < MOST_LISTED && !hasText;
  };
  const legal = prompts.length > 0 ? legalActions.flatMap((each) => splitAction(each) ?? []) : [];
  const namesOf = (args: object): string => Object.keys(args).sort().join();
  const keyOf = ({ move, args }: Prompt): string =>
    [move, ...Object.entries(args).map(([name, { type }]) => `${name}:${type}`)].join(" ");
  return [...new Map(prompts.map((prompt) => [keyOf(prompt), prompt]))].map(([key, last]) => {
    const alike = prompts.filter((prompt) => keyOf(prompt) === key);
    const alternatives = alike.map(({ args }) => args);
    const own = legal.filter(
      ({ move, args }) => move === last.move && namesOf(args) === namesOf(last.args),
    );
    const ways = alike.every(isListed) ? own.map(({ args }) => exactly(args)) : alternatives;
    return { key, move: last.move, alternatives, ways };
  });
}

function exactly(values: Values): Args {
  const entries = Object.entries(values).map(([name, value]) => {
    const items = [value].flat();
    return [name, { type: "someOf", items, min: items.length, max: items.length }];
  });
  return Object.fromEntries(entries);
}

/** A move's controls. A pick that the earlier ones rule out is dropped. */
export function controlsOf({ alternatives, ways }: MoveChoices, picks: Picks): Control[] {
  let [left, legal] = [alternatives, ways];
  return Object.entries(alternatives[0] ?? {}).map(([name, { type }]) => {
    const of = (all: readonly Args[]): Argument[] => all.flatMap((args) => args[name] ?? []);
    const [open, allowed, items] = [of(left), of(legal), itemsOf(of(alternatives))];
    const mayHave = (some: readonly Item[]): boolean => allowed.some((one) => admits(one, some));
    const wanted = Object.hasOwn(picks, name) ? (picks[name] ?? []) : [];
    const picked = items && !mayHave(wanted) ? [] : wanted;
    const typed = `${picked[0] ?? ""}`;
    const sole = items
      ? picked[0]
      : type === "integer"
        ? numberOf(typed)
        : typed.trim() || undefined;
    const chosen = type === "someOf" ? picked : sole === undefined ? [] : [sole];
    if (mayHave(chosen)) {
      const fits = (args: Args): boolean => admits(args[name] as Argument, chosen);
      [left, legal] = [left.filter(fits), legal.filter(fits)];
    }
    const isEnough = of(legal).some((one) => one.type === "someOf" && one.min <= picked.length);
    const value = type !== "someOf" ? sole : isEnough ? picked : undefined;
    return { name, type, open, items, picked, value, mayHave };
  });
}

/** Every item of any alternative, as often as one of them lists it. */
function itemsOf(alternatives: readonly Argument[]): Item[] | undefined {
  const ranges = alternatives.filter((argument) => argument.type === "integer");
  if (ranges.length > 0) {
    const least = Math.min(...ranges.map(({ min }) => min));
    const length = Math.max(...ranges.map(({ max }) => max)) - least + 1;
    return length > MOST_NUMBERS ? undefined : Array.from({ length }, (_, above) => least + above);
  }
  const lists = alternatives.flatMap((argument) => ("items" in argument ? [argument.items] : []));
  if (lists.length === 0) return undefined;
  const all: Item[] = [];
  for (const items of lists) all.push(...without(items, all));
  return all;
}

/** Whether the items are the argument's value, or the start of one. */
function admits(argument: Argument, items: readonly Item[]): boolean {
  if (argument.type === "text") return true;
  if (argument.type === "integer") {
    const { min, max } = argument;
    return items.every((item) => typeof item === "number" && item >= min && item <= max);
  }
  const most = argument.type === "someOf" ? argument.max : 1;
  return items.length <= most && without(items, argument.items).length === 0;
}

/** The items, less one copy for each that is taken. */
export function without(items: readonly Item[], taken: readonly Item[]): Item[] {
  const left = [...taken];
  return items.filter((item) => !left.includes(item) || !left.splice(left.indexOf(item), 1));
}

/** A typed number. Anything else stays text, for the ruleset to refuse and to quote. */
export function numberOf(entry = ""): number | string | undefined {
  const text = entry.normalize("NFKC").trim() || undefined;
  const isGrouped = /^\d{1,3}([, ]\d{3})+$/.test(text ?? "");
  const plain = (isGrouped ? text?.replace(/\D/g, "") : text) ?? "";
  return /^[+-]?\d{1,15}(\.\d+)?(e-\d+)?$/.test(plain) ? Number(plain) : text;
}
