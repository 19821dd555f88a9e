import { numberOf as readNumber } from "@games/common/choices";
import { capitalize } from "@games/common/wording";
import { type GameTypes, isGameError, type Ruleset } from "@games/core";
import type { FunctionComponent } from "preact";

/** The most characters in a field. */
export const LONGEST_ENTRY = 10_000;

/** What a form holds, exactly as it was typed, by the path of each field's option. */
export type Entries = Readonly<Record<string, string>>;

/** What is wrong, by field. */
export type Problems = Readonly<Record<string, string>>;

/** What a game's fields get. */
export interface FieldsProps<T extends GameTypes> {
  entries: Entries;
  problems: Problems;
  /** What the entries come to, unless one of them is wrong. */
  options: T["options"] | undefined;
  /** Takes only the entries that change. */
  onChange(changes: Entries): void;
}

/** A game's part of the form that starts it. */
export interface OptionsForm<T extends GameTypes> {
  /** The entries that offer an earlier game's options again. */
  fill(options: T["options"]): Entries;
  /** The setup that entries stand for. It may be wrong: the ruleset judges it. */
  read(entries: Entries): unknown;
  /** A refusal in the form's own words. `fault` is the ruleset's, such as "must be 1 or 2." */
  explain(path: string, fault: string): string;
  /** What the form has against options that the ruleset takes. */
  check?(options: T["options"]): Problems;
  readonly Fields: FunctionComponent<FieldsProps<T>>;
  /** How many seats there are, above the seats themselves. */
  readonly SeatCount?: FunctionComponent<FieldsProps<T>>;
  /** More fields, beside the form. */
  readonly Editor?: FunctionComponent<FieldsProps<T>>;
}

/**
 * The options that entries come to, or else each wrong field's problem.
 *
 * @param rules - Missing where only a server has them, and so judges.
 */
export function judge<T extends GameTypes>(
  rules: Ruleset<T> | undefined,
  form: OptionsForm<T>,
  entries: Entries,
): { options?: T["options"]; problems: Problems } {
  try {
    const setup = form.read(entries);
    const options = rules ? rules.parseOptions(setup) : (setup as T["options"]);
    const problems = form.check?.(options) ?? {};
    return Object.keys(problems).length > 0 ? { problems } : { options, problems };
  } catch (error) {
    if (!isGameError(error)) throw error;
    const { path = "", message } = error;
    const field = path.replace(/\.\d+$/, "");
    const problem = message.startsWith(`${path} `)
      ? form.explain(path, message.slice(path.length + 1))
      : message;
    // A ruleset stops at the first fault, so the others show once that field is left out.
    const others = entries[field] ? judge(rules, form, { ...entries, [field]: "" }).problems : {};
    return { problems: { ...others, [field]: problem } };
  }
}

/** The options that nobody has changed, or `null` if one has no default. Starting a game says which. */
export function defaultsOf<T extends GameTypes>(rules: Ruleset<T>): T["options"] | null {
  try {
    return rules.parseOptions({});
  } catch {
    return null;
  }
}

/** Typed text without the spaces around it. Nothing at all leaves the option to its default. */
export function textOf(entry = ""): string | undefined {
  return entry.trim() || undefined;
}

// Typed here, as the published declarations cannot point to a private package.
export const numberOf: (entry?: string) => number | string | undefined = readNumber;

/** A name from the code, such as `drawCard`, for people: "Draw card". */
export function wordsOf(name: string): string {
  const parted = name.replace(
    /(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu,
    (start) => ` ${start.toLowerCase()}`,
  );
  return capitalize(parted.replaceAll("_", " "));
}

/** The props that tie a `TextField` to one entry. */
export function entryProps(
  { entries, problems, onChange }: Omit<FieldsProps<GameTypes>, "options">,
  name: string,
): { value: string; problem: string | undefined; onChange(text: string): void } {
  return {
    value: entries[name] ?? "",
    problem: problems[name],
    onChange: (text) => onChange({ [name]: text }),
  };
}
