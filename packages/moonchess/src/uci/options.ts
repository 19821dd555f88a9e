import { InputReader } from "@games/core";
import { AMBITION } from "../bots/bots";
import { moonchessVariants } from "../pieces/variants";
import { MOST_AMBITION, MOST_MEGABYTES, USUAL_MEGABYTES } from "../search/searcher";
import type { Tables } from "../tables/types";
import type { VariantName } from "../types";
import type { Command } from "./inbox";
import type { UciConnection } from "./types";
import { quote, splitAt, toNumber } from "./words";

/** What `setoption` can change. */
interface Settings {
  readonly variant: VariantName;
  readonly megabytes: number;
  readonly ambition: number;
  readonly endgames: boolean;
  readonly tables: Tables | undefined;
}

export const DEFAULT_SETTINGS: Settings = {
  variant: "moonchess",
  megabytes: USUAL_MEGABYTES,
  ambition: AMBITION,
  endgames: false,
  tables: undefined,
};

export interface Option {
  readonly name: string;
  /** What follows `type` in the answer to `uci`. */
  readonly type: string;
  /** `value` is in lower case, or a number. `text` is as it was sent. */
  read(value: InputReader, text: string): Partial<Settings>;
}

export function listOptions(connection: UciConnection): Option[] {
  const variants = Object.keys(moonchessVariants) as VariantName[];
  const readCheck = (value: InputReader): boolean => value.choice(["true", "false"]) === "true";
  const tables: Option = {
    name: "Tables",
    type: "string default <empty>",
    read: (value, folder) => ({
      tables: folder === "" || folder === "<empty>" ? undefined : open(connection, folder, value),
    }),
  };
  return [
    {
      name: "UCI_Variant",
      type: `combo default ${DEFAULT_SETTINGS.variant} var ${variants.join(" var ")}`,
      read: (value) => ({ variant: value.choice(variants) }),
    },
    {
      name: "Hash",
      type: `spin default ${DEFAULT_SETTINGS.megabytes} min 1 max ${MOST_MEGABYTES}`,
      read: (value) => ({ megabytes: value.integer(1, MOST_MEGABYTES) }),
    },
    // Any option starts an empty table, so this one has nothing to change.
    { name: "Clear Hash", type: "button", read: () => ({}) },
    {
      name: "Ambition",
      type: `spin default ${DEFAULT_SETTINGS.ambition} min 0 max ${MOST_AMBITION}`,
      read: (value) => ({ ambition: value.integer(0, MOST_AMBITION) }),
    },
    {
      name: "Endgames",
      type: `check default ${DEFAULT_SETTINGS.endgames}`,
      read: (value) => ({ endgames: readCheck(value) }),
    },
    ...(connection.openTables ? [tables] : []),
    {
      // Listed so that an interface knows it may send `go ponder`.
      name: "Ponder",
      type: "check default false",
      read(value): Partial<Settings> {
        readCheck(value);
        return {};
      },
    },
  ];
}

/** What a `setoption` changes. Names and values may be in any case. */
export function readOption(
  options: readonly Option[],
  { words, line }: Command,
): Partial<Settings> {
  const [first, ...rest] = words;
  const input: InputReader = new InputReader(first, "setoption");
  if (first?.toLowerCase() !== "name") input.refuse('must go on with "name"');
  const [name] = splitAt("value", rest);
  const option = options.find((known) => known.name.toLowerCase() === name.join(" ").toLowerCase());
  if (!option) {
    const names = options.map((known) => known.name).join(", ");
    input.refuse(`does not know ${quote(name)}. The options are: ${names}`);
  }
  const text = /\svalue\s(.*)/is.exec(line)?.[1]?.trim() ?? "";
  return option.read(new InputReader(toNumber(text.toLowerCase() || undefined), option.name), text);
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
