import { parseJsonFile } from "@games/common/json-file";
import { GameError, type GameTypes } from "@games/core";
import type { VNode } from "preact";
import { type FieldsProps, type OptionsForm, textOf } from "../setup/entries";
import { TextField } from "../ui/fields";
import { messageOf } from "../ui/notices";

function Fields({ entries, problems, onChange }: FieldsProps<GameTypes>): VNode {
  return (
    <TextField
      label="Options, as JSON"
      placeholder="The usual ones"
      value={entries.json ?? ""}
      problem={Object.values(problems)[0]}
      onChange={(json) => onChange({ json })}
    />
  );
}

/** The form of a game that has none of its own: one field for all its options. */
export const jsonForm: OptionsForm<GameTypes> = {
  fill: (options) => ({ json: JSON.stringify(options) }),
  read({ json }): unknown {
    // A phone's keyboard curls the quotes.
    const text = textOf(json)?.replace(/[“”]/g, '"') ?? "{}";
    try {
      return parseJsonFile(new TextEncoder().encode(text));
    } catch (error) {
      throw new GameError("bad-options", `This text ${messageOf(error)}`);
    }
  },
  explain: (path, fault) => `${path} ${fault}`,
  Fields,
};
