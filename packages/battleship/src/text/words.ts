import type { Audience } from "@games/core";
import type { ShipType } from "../board/ship-type";
import type { BattleshipEvent } from "../types";

/** An event as a sentence, or `null` for one that the outcome or a later answer tells better. */
export function describeEvent(event: BattleshipEvent, { names }: Audience): string | null {
  const name = names[event.seat];
  switch (event.type) {
    case "ready":
      return `${name} has placed the fleet.`;
    case "miss":
    case "hit":
      return `${name} fires at ${event.cell}: ${event.type}.`;
    case "sunk":
      return `${name} fires at ${event.cell}: ${event.name} sunk!`;
    default:
      return null;
  }
}

/** Ships by name, such as "Carrier, Cruiser x2". */
export function describeShips(ships: readonly ShipType[]): string {
  const counts = new Map<string, number>();
  for (const { name } of ships) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} x${count}` : name)).join(", ");
}
