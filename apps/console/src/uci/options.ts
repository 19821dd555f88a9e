import { InputReader } from "@games/core";
import { moonchessVariants, type VariantName } from "@games/moonchess";
import type { Settings } from "./job";
import { quote, readNumber, splitAt } from "./words";

const VARIANTS = Object.keys(moonchessVariants) as VariantName[];
const MOST_MEGABYTES = 1024;
const MOST_AMBITION = 50;

export const DEFAULT_SETTINGS: Settings = {
  variant: "moonchess",
  megabytes: 16,
  ambition: 4,
  endgames: false,
};

interface Option {
  readonly name: string;
  /** What follows `type` in the answer to `uci`. */
  readonly type: string;
  read(value: string | undefined): Partial<Settings>;
}

const OPTIONS: readonly Option[] = [
  {
    name: "UCI_Variant",
    type: `combo default ${DEFAULT_SETTINGS.variant} var ${VARIANTS.join(" var ")}`,
    read: (value) => ({ variant: new InputReader(value, "UCI_Variant").choice(VARIANTS) }),
  },
  {
    name: "Hash",
    type: `spin default ${DEFAULT_SETTINGS.megabytes} min 1 max ${MOST_MEGABYTES}`,
    read: (value) => ({ megabytes: readNumber("Hash", value, 1, MOST_MEGABYTES) }),
  },
  // Any option starts an empty table, so this one has nothing to change.
  { name: "Clear Hash", type: "button", read: () => ({}) },
  {
    name: "Ambition",
    type: `spin default ${DEFAULT_SETTINGS.ambition} min 0 max ${MOST_AMBITION}`,
    read: (value) => ({ ambition: readNumber("Ambition", value, 0, MOST_AMBITION) }),
  },
  {
    name: "Endgames",
    type: `check default ${DEFAULT_SETTINGS.endgames}`,
    read: (value) => ({ endgames: readCheck("Endgames", value) }),
  },
  {
    // Listed so that an interface knows it may send `go ponder`.
    name: "Ponder",
    type: "check default false",
    read(value): Partial<Settings> {
      readCheck("Ponder", value);
      return {};
    },
  },
];

export const OPTION_LINES = OPTIONS.map(({ name, type }) => `option name ${name} type ${type}`);

/** What the words after `setoption` change. Names and values may be in any case. */
export function readOption([first, ...rest]: readonly string[]): Partial<Settings> {
  const input: InputReader = new InputReader(first, "setoption");
  if (first?.toLowerCase() !== "name") input.refuse('must go on with "name"');
  const [name, value] = splitAt("value", rest);
  const option = OPTIONS.find((known) => known.name.toLowerCase() === name.join(" ").toLowerCase());
  if (!option) {
    const names = OPTIONS.map((known) => known.name).join(", ");
    input.refuse(`does not know ${quote(name)}. The options are: ${names}`);
  }
  return option.read(value.join(" ").toLowerCase() || undefined);
}

function readCheck(name: string, value: string | undefined): boolean {
  return new InputReader(value, name).choice(["true", "false"]) === "true";
}
