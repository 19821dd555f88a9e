import type { BattleshipTypes } from "@games/battleship";
import { describeEvent } from "@games/common/battleship";
import type { Played, Table } from "../../table/table";

/** What to call each seat. */
export const SEATS = ["Player 1", "Player 2"];

/** A step's sentences. They come only from the events, which are public: a placing is a secret. */
export function describeStep(
  { events }: Played<BattleshipTypes>,
  names: readonly string[],
): string[] {
  return events.flatMap((event) => describeEvent(event, names) ?? []);
}

/** The last step in words, also one that answers nothing yet. */
export function describeLastStep(table: Table<BattleshipTypes>): string {
  const last = table.history.at(-1);
  if (!last) return "";
  const names = table.names(SEATS);
  const [event] = last.events;
  const name = names[last.seats[0] ?? 0];
  const quiet =
    event?.type === "called" ? `${name} aims at ${event.cell}.` : `${name} places a ship.`;
  return describeStep(last, names).join(" ") || quiet;
}
