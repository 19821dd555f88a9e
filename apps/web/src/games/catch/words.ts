import type { CatchTypes, CatchView } from "@games/catch";
import { describeEvent, WORM_NAMES } from "@games/common/catch";
import type { Table } from "../../table/table";

/** The last tick's news. A change of the right of way is none: it comes every second. */
export function describeTick(table: Table<CatchTypes>): string {
  const names = table.names(WORM_NAMES);
  const events = table.history.at(-1)?.events ?? [];
  return events.flatMap((event) => describeEvent(event, names) ?? []).join(" ");
}

/** What the canvas shows, in words. */
export function describeBoard({ size, worms, rightOfWay }: CatchView): string {
  const places = worms.map(({ segments, heading }, seat) => {
    const { x = 0, y = 0 } = segments[0] ?? {};
    const way = heading ? `, heading ${heading}` : "";
    return `${WORM_NAMES[seat]} is ${segments.length} long, at column ${x + 1}, row ${y + 1}${way}.`;
  });
  return `A board of ${size} by ${size}. ${places.join(" ")} ${WORM_NAMES[rightOfWay]} has the right of way.`;
}
