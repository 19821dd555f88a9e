import { GameError, InputReader } from "@games/core";
import { packFleet } from "./board/pack-fleet";
import { type ShipType, shipOfLength, shipType } from "./board/ship-type";
import { MAX_SIDE } from "./notation/cells";
import type { BattleshipOptions, ModeName, PresetName } from "./types";

const KEYS = ["preset", "width", "height", "fleet", "touching", "mode"] as const;
const MAX_SHIPS = 100;
export const LONGEST_NAME = 40;

/** The names of the modes, for a menu. */
export const battleshipModes: readonly ModeName[] = /* @__PURE__ */ Object.freeze([
  "turns",
  "streak",
  "salvo",
]);

function preset(lengths: number[], touching: boolean, mode: ModeName): BattleshipOptions {
  const fleet = Object.freeze(lengths.map(shipOfLength));
  return Object.freeze({ width: 10, height: 10, fleet, touching, mode });
}

/** Each preset's options, by name. */
export const battleshipPresets: Readonly<Record<PresetName, BattleshipOptions>> =
  /* @__PURE__ */ Object.freeze({
    standard: /* @__PURE__ */ preset([5, 4, 3, 2, 1], false, "turns"),
    classic: /* @__PURE__ */ preset([5, 4, 3, 3, 2], true, "turns"),
    "sea-battle": /* @__PURE__ */ preset([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false, "streak"),
  });

export const PRESET_NAMES = /* @__PURE__ */ Object.keys(battleshipPresets) as readonly PresetName[];

/** Options that are frozen, complete and hold a fleet that fits. */
export function parseOptions(input: unknown): BattleshipOptions {
  const options = readOptions(input);
  if (isPreset(options)) return options;
  const { width, height, fleet, touching } = options;
  const tooLong = fleet.findIndex(({ length }) => length > width && length > height);
  if (tooLong < 0 && packFleet(options)) return options;
  const path = tooLong < 0 ? "fleet" : `fleet.${tooLong}`;
  const problem =
    tooLong < 0
      ? `crowded: no layout was found on ${width} by ${height}${touching ? "" : " with the ships apart"}`
      : `long: a ship of ${fleet[tooLong]?.length} does not fit on ${width} by ${height}`;
  throw new GameError("bad-options", `${path} is too ${problem}.`, { path });
}

/** As `parseOptions`, whether the fleet fits or not. */
export function readOptions(input: unknown): BattleshipOptions {
  if (isPreset(input)) return input as BattleshipOptions;
  const given = new InputReader(input).fields(KEYS);
  const base = battleshipPresets[given.preset.choice(PRESET_NAMES, "standard")];
  const width = given.width.integer(2, MAX_SIDE, base.width);
  const height = given.height.integer(2, MAX_SIDE, base.height);
  const fleet =
    given.fleet.value === undefined
      ? base.fleet
      : Object.freeze(given.fleet.list(1, MAX_SHIPS).map(readShip));
  const touching = given.touching.boolean(base.touching);
  const mode = given.mode.choice(battleshipModes, base.mode);
  const options = { width, height, fleet, touching, mode };
  const keys = Object.keys(base) as (keyof BattleshipOptions)[];
  return keys.every((key) => options[key] === base[key]) ? base : Object.freeze(options);
}

/** A preset's own object is known to be sound, so the classes that it is handed to need not read it again. */
function isPreset(input: unknown): boolean {
  return PRESET_NAMES.some((name) => input === battleshipPresets[name]);
}

function readShip(ship: InputReader): ShipType {
  if (typeof ship.value !== "object" || ship.value === null) {
    return shipOfLength(ship.integer(1, MAX_SIDE));
  }
  const { name, length } = ship.fields(["name", "length"]);
  return shipType(name.text(1, LONGEST_NAME), length.integer(1, MAX_SIDE));
}

/** The preset with this board, fleet and rule on touching, whatever the mode and the ships' names. */
export function presetOf(options: BattleshipOptions): PresetName | undefined {
  return PRESET_NAMES.find((name) => hasSameBoard(options, battleshipPresets[name]));
}

export function hasSameBoard(a: BattleshipOptions, b: BattleshipOptions): boolean {
  return (
    a.width === b.width &&
    a.height === b.height &&
    a.touching === b.touching &&
    a.fleet.length === b.fleet.length &&
    a.fleet.every(({ length }, ship) => length === b.fleet[ship]?.length)
  );
}
