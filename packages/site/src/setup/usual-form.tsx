import { parseJsonFile } from "@games/common/json-file";
import { GameError, type GameTypes, type Ruleset } from "@games/core";
import type { VNode } from "preact";
import { Choice, Fold, TextField, Toggle } from "../ui/fields";
import { messageOf } from "../ui/notices";
import {
  type Entries,
  type FieldsProps,
  LONGEST_ENTRY,
  numberOf,
  type OptionsForm,
  textOf,
  wordsOf,
} from "./entries";

/** A wider range of seats is typed. */
const MOST_CHOICES = 12;

/** An option's entry. It must not be taken for the form's own, such as `seed`. */
const entryOf = (option: string): string => `option ${option}`;
const optionOf = (path: string): string => path.split(".")[0] ?? "";
const show = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

function readJson(text: string, path?: string): unknown {
  try {
    // A phone's keyboard curls the quotes.
    return parseJsonFile(new TextEncoder().encode(text.replace(/[“”]/g, '"')));
  } catch (error) {
    throw new GameError("bad-options", `This text ${messageOf(error)}`, { path });
  }
}

/**
 * The form of a game that has none of its own: a field for each option that has a default, which it
 * shows, and one for any others as JSON.
 */
export function usualForm(
  defaults: GameTypes["options"] | null,
  range?: Ruleset<GameTypes>["seatRange"] | null,
): OptionsForm<GameTypes> {
  const usual = new Map<string, unknown>(Object.entries(defaults ?? {}));
  if (range && !usual.has(range.option)) usual.set(range.option, range.min);

  function fill(options: GameTypes["options"]): Entries {
    const all = Object.entries(options ?? {});
    const known = all.filter(([name]) => usual.has(name));
    const others = all.filter(([name]) => !usual.has(name));
    return Object.fromEntries([
      ...known.map(([name, value]) => [entryOf(name), show(value)]),
      ["json", others.length > 0 ? show(Object.fromEntries(others)) : ""],
    ]);
  }

  function read(entries: Entries): unknown {
    const typed = [...usual].flatMap(([name, value]) => {
      const text = textOf(entries[entryOf(name)]);
      if (text === undefined) return [];
      if (typeof value === "number") return [[name, numberOf(text)]];
      const isJson =
        value === null ? /^[-\d[{"“]|^(true|false)$/.test(text) : typeof value !== "string";
      return [[name, isJson ? readJson(text, name) : text]];
    });
    const others = readJson(textOf(entries.json) ?? "{}");
    if (typeof others === "object" && !Array.isArray(others)) {
      return { ...others, ...Object.fromEntries(typed) };
    }
    throw new GameError("bad-options", 'This text must be an object, such as {"size": 3}.');
  }

  function fieldFor(name: string, props: FieldsProps<GameTypes>): VNode {
    const { entries, problems, options, onChange } = props;
    const value = usual.get(name);
    // An untouched field shows what counts, which the other options may have changed.
    const text = entries[entryOf(name)] ?? show(Reflect.get(options ?? {}, name) ?? value);
    const problem = Object.entries(problems).find(([path]) => optionOf(path) === name)?.[1];
    const label = name === range?.option ? "Players" : wordsOf(name);
    const field = { label, onChange: (to: unknown) => onChange({ [entryOf(name)]: `${to}` }) };
    const span = name === range?.option ? range.max - range.min + 1 : Infinity;
    if (!problem && typeof value === "boolean")
      return <Toggle {...field} value={text === "true"} />;
    if (!problem && range && span <= MOST_CHOICES) {
      const counts = Array.from({ length: span }, (_, more) => `${range.min + more}`);
      return <Choice {...field} value={text} choices={counts} />;
    }
    const input = { value: text, placeholder: show(value), maxLength: LONGEST_ENTRY, problem };
    return <TextField {...field} {...input} />;
  }

  function Fields(props: FieldsProps<GameTypes>): VNode {
    const { entries, problems, onChange } = props;
    const stray = Object.entries(problems).find(([path]) => !usual.has(optionOf(path)))?.[1];
    return (
      <>
        {[...usual.keys()].map((name) => name !== range?.option && fieldFor(name, props))}
        <Fold label="More options" opens={Boolean(entries.json || stray) || defaults === null}>
          <TextField
            label="Options, as JSON"
            placeholder="{}"
            maxLength={LONGEST_ENTRY}
            value={entries.json ?? ""}
            problem={stray}
            onChange={(json) => onChange({ json })}
          />
        </Fold>
      </>
    );
  }

  return {
    fill,
    read,
    explain: (path, fault) => `${wordsOf(path)} ${fault}`,
    Fields,
    SeatCount: range ? (props) => fieldFor(range.option, props) : undefined,
  };
}
