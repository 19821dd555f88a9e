import {
  type BattleshipSetup,
  type BattleshipTypes,
  battleshipModes,
  battleshipPresets,
  type PresetName,
} from "@games/battleship";
import { MODE_NOTES } from "@games/common/battleship";
import { capitalize } from "@games/common/wording";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OptionsProps } from "../../table/web-game";
import { Choice, NumberField, TextField, Toggle } from "../../ui/fields";

/** The presets' names, in the package's order. */
export const PRESETS = Object.keys(battleshipPresets) as PresetName[];

/** Names as the choices of a `Choice`. */
export function labelled<Name extends string>(names: readonly Name[]): [Name, string][] {
  return names.map((name) => [name, capitalize(name.replace("-", " "))]);
}

/** Options as the form shows them: the first preset supplies what is left out. */
function fieldsOf(
  setup: BattleshipSetup,
): [lengths: string, width: number, height: number, touching: boolean] {
  const usual = battleshipPresets.standard;
  const {
    fleet = usual.fleet,
    width = usual.width,
    height = usual.height,
    touching = usual.touching,
  } = setup;
  const lengths = fleet.map((ship) => (typeof ship === "number" ? ship : ship.length));
  return [lengths.join(" "), width, height, touching];
}

/** The preset that the form shows as chosen. */
export function presetOf(setup: BattleshipSetup): PresetName | undefined {
  return PRESETS.find(
    (name) => String(fieldsOf(battleshipPresets[name])) === String(fieldsOf(setup)),
  );
}

/** The preset and the mode, or a board and fleet of the player's own. */
export function Options({ setup, onChange }: OptionsProps<BattleshipTypes>): VNode {
  const [lengths, width, height, touching] = fieldsOf(setup);
  const { mode = battleshipPresets.standard.mode } = setup;
  const [typedFleet, setTypedFleet] = useState(lengths);
  const [isCustomAtFirst] = useState(presetOf(setup) === undefined);

  function choosePreset(name: PresetName): void {
    setTypedFleet(fieldsOf(battleshipPresets[name])[0]);
    onChange(battleshipPresets[name]);
  }

  function typeFleet(text: string): void {
    setTypedFleet(text);
    const words = text.normalize("NFKC").match(/[^\s,;]+/g) ?? [];
    onChange({ ...setup, fleet: words.map(Number) });
  }

  return (
    <>
      <Choice
        label="Preset"
        choices={labelled(PRESETS)}
        value={presetOf(setup)}
        onChange={choosePreset}
      >
        <p class="hint">
          Ships of {lengths.replaceAll(" ", ", ")}, {touching ? "which may touch" : "kept apart"}
        </p>
      </Choice>
      <Choice
        label="Mode"
        choices={labelled(battleshipModes)}
        value={mode}
        onChange={(mode) => onChange({ ...setup, mode })}
      >
        <p class="hint">{MODE_NOTES[mode]}</p>
      </Choice>
      <details open={isCustomAtFirst || undefined}>
        <summary>Your own board and fleet</summary>
        <div class="stack">
          <div class="row">
            <NumberField
              label="Columns"
              placeholder={String(width)}
              value={setup.width}
              onChange={(width) => onChange({ ...setup, width })}
            />
            <NumberField
              label="Rows"
              placeholder={String(height)}
              value={setup.height}
              onChange={(height) => onChange({ ...setup, height })}
            />
          </div>
          <TextField
            label="Ships' lengths"
            maxLength={400}
            value={typedFleet}
            onChange={typeFleet}
          />
          <Toggle
            label="Ships may touch"
            value={touching}
            onChange={(touching) => onChange({ ...setup, touching })}
          />
        </div>
      </details>
    </>
  );
}
