import type { BattleshipEvent, BattleshipTypes } from "@games/battleship";
import type { Played, Table } from "../../table/table";

export const SEATS = ["Player 1", "Player 2"];

function phrase(event: BattleshipEvent): string[] {
  switch (event.type) {
    case "ready":
      return ["the fleet is ready"];
    case "called":
      return [`aims at ${event.cell}`];
    case "sunk":
      return [`${event.cell} sinks the ${event.name}`];
    case "miss":
      return [`${event.cell} misses`];
    case "hit":
      return [`${event.cell} hits`];
    case "won":
      return [];
  }
}

/** A step in words. It reads only the events, which are public: a placing action is a secret. */
export function describeStep(
  { events }: Played<BattleshipTypes>,
  names: readonly string[],
): string {
  const [first] = events;
  return first ? `${names[first.seat]}: ${events.flatMap(phrase).join(", ")}.` : "";
}

export function describeLastStep(table: Table<BattleshipTypes>): string {
  const last = table.history.at(-1);
  return last ? describeStep(last, table.names(SEATS)) || "A ship is placed." : "";
}
