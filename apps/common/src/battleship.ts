import type { ModeName, PresetName, ShipType } from "@games/battleship";

/** Each preset's fleet, in a line. */
export const PRESET_NOTES: Readonly<Record<PresetName, string>> = {
  standard: "Ships of 5, 4, 3, 2 and 1, which may not touch",
  classic: "Ships of 5, 4, 3, 3 and 2, which may touch",
  "sea-battle": "Ten ships of 4 down to 1, which may not touch",
};

/** How each mode takes turns, in a line. */
export const MODE_NOTES: Readonly<Record<ModeName, string>> = {
  turns: "One shot each",
  streak: "Fire again after a hit",
  salvo: "One shot for each of your ships afloat",
};

/** Ships by name, such as "Carrier, Cruiser x2". */
export function describeShips(ships: readonly ShipType[]): string {
  const counts = new Map<string, number>();
  for (const { name } of ships) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} x${count}` : name)).join(", ");
}
