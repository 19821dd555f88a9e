import { InputReader } from "@games/core";
import { AMBITION } from "../bots/bots";
import { moonchessVariants } from "../pieces/variants";
import { MOST_AMBITION, MOST_MEGABYTES, USUAL_MEGABYTES } from "../search/searcher";
import type { Tables } from "../tables/types";
import type { VariantName } from "../types";
import type { Command, UciConnection } from "./dialogue";
import { quote, splitAt, toNumber } from "./words";

/** What `setoption` can change. */
export const DEFAULT_SETTINGS = {
  variant: "moonchess" as VariantName,
  megabytes: USUAL_MEGABYTES,
  ambition: AMBITION,
  endgames: false,
  tables: undefined as Tables | undefined,
  /** Changes nothing. An interface that sees the option knows that it may send `go ponder`. */
  ponder: false,
};

type Settings = typeof DEFAULT_SETTINGS;

interface Option {
  /** What follows `type` in the answer to `uci`. */
  readonly type: string;
  /** `value` is in lower case, or a number. `text` is as it was sent. */
  read(value: InputReader, text: string): Partial<Settings>;
}

/** The options by name. */
export function listOptions(connection: UciConnection): Record<string, Option> {
  const variants = Object.keys(moonchessVariants) as VariantName[];
  const spin = (key: "megabytes" | "ambition", min: number, max: number): Option => ({
    type: `spin default ${DEFAULT_SETTINGS[key]} min ${min} max ${max}`,
    read: (value) => ({ [key]: value.integer(min, max) }),
  });
  const check = (key: "endgames" | "ponder"): Option => ({
    type: `check default ${DEFAULT_SETTINGS[key]}`,
    read: (value) => ({ [key]: value.choice(["true", "false"]) === "true" }),
  });
  const tables: Option = {
    type: "string default <empty>",
    read: (value, folder) => ({
      tables: folder === "" || folder === "<empty>" ? undefined : open(connection, folder, value),
    }),
  };
  return {
    UCI_Variant: {
      type: `combo default ${DEFAULT_SETTINGS.variant} var ${variants.join(" var ")}`,
      read: (value) => ({ variant: value.choice(variants) }),
    },
    Hash: spin("megabytes", 1, MOST_MEGABYTES),
    // Any option starts an empty table, so this one has nothing to change.
    "Clear Hash": { type: "button", read: () => ({}) },
    Ambition: spin("ambition", 0, MOST_AMBITION),
    Endgames: check("endgames"),
    ...(connection.openTables && { Tables: tables }),
    Ponder: check("ponder"),
  };
}

/** What a `setoption` changes. Names and values may be in any case. */
export function readOption(connection: UciConnection, { words, line }: Command): Partial<Settings> {
  const [first, ...rest] = words;
  const input: InputReader = new InputReader(first, "setoption");
  if (first?.toLowerCase() !== "name") input.refuse('must go on with "name"');
  const [given] = splitAt("value", rest);
  const options = listOptions(connection);
  const names = Object.keys(options);
  const name = names.find((known) => known.toLowerCase() === given.join(" ").toLowerCase());
  if (!name) input.refuse(`does not know ${quote(given)}. The options are: ${names.join(", ")}`);
  const text = /\svalue\s(.*)/is.exec(line)?.[1]?.trim() ?? "";
  const value = new InputReader(toNumber(text.toLowerCase() || undefined), name);
  return (options[name] as Option).read(value, text);
}

/** A folder that cannot be read is a bad line like any other. */
function open(connection: UciConnection, folder: string, input: InputReader): Tables | undefined {
  try {
    return connection.openTables?.(folder);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return input.refuse(`cannot be opened: ${reason.replace(/\.$/, "")}`);
  }
}
