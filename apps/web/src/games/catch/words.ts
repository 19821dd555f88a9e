import type { CatchEvent, CatchTypes, CatchView } from "@games/catch";
import type { Table } from "../../table/table";

export const SEATS = ["Red", "Black"];

/** A tick's length in milliseconds. */
export const TICK = 125;

function phrase(event: CatchEvent): string[] {
  const name = SEATS[event.seat];
  if (event.type === "found") return [`${name} finds a ${event.kind}.`];
  if (event.type !== "caught" || !event.contested) return [];
  return [`Both touch, and ${name} has the right of way.`];
}

/** The last tick's news. A change of the right of way is none: it comes every second. */
export function describeTick(table: Table<CatchTypes>): string {
  return table.history.at(-1)?.events.flatMap(phrase).join(" ") ?? "";
}

/** What the canvas shows, in words. */
export function describeBoard({ size, worms, rightOfWay }: CatchView): string {
  const places = worms.map(({ segments, heading }, seat) => {
    const { x = 0, y = 0 } = segments[0] ?? {};
    const way = heading ? `, heading ${heading}` : "";
    return `${SEATS[seat]} is ${segments.length} long, at column ${x + 1}, row ${y + 1}${way}.`;
  });
  return `A board of ${size} by ${size}. ${places.join(" ")} ${SEATS[rightOfWay]} has the right of way.`;
}
