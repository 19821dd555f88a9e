import { lineUp, SIDES } from "@games/boards/internal";
import { capitalize } from "@games/common/wording";
import type { QuidditchTypes } from "@games/quidditch";
import {
  type Entries,
  entryProps,
  type FieldsProps,
  numberOf,
  type OptionsForm,
  TextField,
  textOf,
} from "@games/site/internal";
import type { VNode } from "preact";
import { Editor } from "./editor";
import { chanceOf, PLACES, USUAL } from "./line-up";

function Fields(props: FieldsProps<QuidditchTypes>): VNode {
  return (
    <TextField
      label="Most rounds"
      inputMode="numeric"
      placeholder={String(USUAL.rounds)}
      {...entryProps(props, "rounds")}
    />
  );
}

function readRoster(entries: Entries, side: string): object {
  const [keeper, seeker, ...others] = PLACES.map(({ path }) => ({
    name: textOf(entries[`${side}.${path}.name`]),
    number: numberOf(entries[`${side}.${path}.number`]),
    chance: chanceOf(entries, `${side}.${path}`),
  }));
  const name = textOf(entries[`${side}.name`]);
  return { name, keeper, seeker, chasers: others.slice(0, 3), beaters: others.slice(3) };
}

/** The length of the match, and both teams. */
export const form: OptionsForm<QuidditchTypes> = {
  fill(options): Entries {
    const entries: Record<string, string> = { rounds: String(options.rounds) };
    for (const side of SIDES) {
      entries[`${side}.name`] = options[side].name;
      for (const [place, member] of lineUp(options[side]).entries()) {
        for (const [key, value] of Object.entries(member)) {
          entries[`${side}.${PLACES[place]?.path}.${key}`] = String(value);
        }
      }
    }
    return entries;
  },
  read: (entries) => ({
    rounds: numberOf(entries.rounds),
    home: readRoster(entries, "home"),
    away: readRoster(entries, "away"),
  }),
  explain(path, fault): string {
    if (path === "rounds") return `Most rounds ${fault}`;
    const [side = "", ...keys] = path.split(".");
    const key = keys.at(-1);
    const place = PLACES.find((each) => path.startsWith(`${side}.${each.path}.`));
    return `${place?.label ?? `${capitalize(side)} team`}'s ${key} ${key === "chance" ? "must be a percentage from 0 to 100." : fault}`;
  },
  check: ({ home, away }): Entries =>
    home.name === away.name ? { "away.name": "The two teams need different names." } : {},
  Fields,
  Editor,
};
