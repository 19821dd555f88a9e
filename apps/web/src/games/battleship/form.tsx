import {
  type BattleshipOptions,
  type BattleshipTypes,
  battleshipModes,
  battleshipPresets,
  type PresetName,
} from "@games/battleship";
import { capitalize } from "@games/common/wording";
import { MODE_NOTES, PRESET_NOTES } from "@games/demo/battleship";
import {
  Choice,
  type Entries,
  entryProps,
  type FieldsProps,
  Fold,
  numberOf,
  type OptionsForm,
  TextField,
  Toggle,
} from "@games/site/internal";
import type { VNode } from "preact";

const PRESETS = Object.keys(battleshipPresets) as PresetName[];
const USUAL = battleshipPresets.standard;
const SUBJECTS: Entries = { width: "Columns", height: "Rows", fleet: "The fleet" };

/** The rows of radio buttons that the form and the high scores both have. */
export const PRESET_CHOICE = { label: "Preset", choices: PRESETS, nameOf: labelOf };
export const MODE_CHOICE = { label: "Mode", choices: battleshipModes, nameOf: labelOf };

/** A preset's or a mode's name, to show. */
export function labelOf(name: string): string {
  return capitalize(name.replace("-", " "));
}

/** The entries that a preset settles. The mode is not among them. */
function boardEntries({ width, height, fleet, touching }: BattleshipOptions): Entries {
  return {
    width: width === USUAL.width ? "" : String(width),
    height: height === USUAL.height ? "" : String(height),
    fleet: fleet.map(({ length }) => length).join(" "),
    touching: String(touching),
  };
}

/** The preset that has this board and fleet. */
export function presetOf(options: BattleshipOptions): PresetName | undefined {
  const board = JSON.stringify(boardEntries(options));
  return PRESETS.find((name) => JSON.stringify(boardEntries(battleshipPresets[name])) === board);
}

function Fields(props: FieldsProps<BattleshipTypes>): VNode {
  const { entries, options, onChange } = props;
  const preset = options && presetOf(options);
  const mode =
    battleshipModes.find((name) => name === (entries.mode || entries.presetMode)) ?? USUAL.mode;
  const size = (label: string, name: "width" | "height"): VNode => (
    <TextField
      label={label}
      inputMode="numeric"
      placeholder={String(USUAL[name])}
      {...entryProps(props, name)}
    />
  );
  return (
    <>
      <Choice
        {...PRESET_CHOICE}
        value={preset}
        onChange={(name) => {
          const chosen = battleshipPresets[name];
          onChange({ ...boardEntries(chosen), presetMode: chosen.mode });
        }}
        about={preset ? PRESET_NOTES[preset] : "Your own, as set below"}
      />
      <Choice
        {...MODE_CHOICE}
        value={mode}
        onChange={(mode) => onChange({ mode })}
        about={MODE_NOTES[mode]}
      />
      <Fold label="Your own board and fleet" opens={!preset}>
        <div class="stack">
          <div class="row">
            {size("Columns", "width")}
            {size("Rows", "height")}
          </div>
          <TextField
            label="Ships' lengths"
            placeholder={boardEntries(USUAL).fleet}
            {...entryProps(props, "fleet")}
          />
          <Toggle
            label="Ships may touch"
            value={entries.touching === "true"}
            onChange={(touching) => onChange({ touching: String(touching) })}
          />
        </div>
      </Fold>
    </>
  );
}

/** The preset and the mode, or a board and fleet of the player's own. */
export const form: OptionsForm<BattleshipTypes> = {
  // A preset brings its own mode only until the player has chosen one.
  fill: (options) => {
    const presetMode = battleshipPresets[presetOf(options) ?? "standard"].mode;
    const mode = options.mode === presetMode ? "" : options.mode;
    return { ...boardEntries(options), presetMode, mode };
  },
  read: ({ width, height, fleet, touching, mode, presetMode }) => ({
    width: numberOf(width),
    height: numberOf(height),
    fleet: fleet
      ?.normalize("NFKC")
      .match(/[^\s,;]+/g)
      ?.map((length) => numberOf(length)),
    touching: touching === "true",
    mode: mode || presetMode,
  }),
  explain(path, fault): string {
    const subject = SUBJECTS[path] ?? `Ship ${Number(path.split(".")[1]) + 1}`;
    return `${subject} ${fault.replace(/a list of (\d+( to \d+)?)/g, "$1 ships")}`;
  },
  Fields,
};
