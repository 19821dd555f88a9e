import { type CatchView, catchGame, catchRules } from "@games/catch";

/** What the seats are called, in seat order. */
export const WORM_NAMES = catchGame.seatNames(catchRules.parseOptions({}));

/** The milliseconds from one tick to the next. */
export const TICK_MS = catchGame.ticks.interval;

/** What the canvas shows, in words. */
export function describeBoard({ size, worms, rightOfWay }: CatchView): string {
  const places = worms.map(({ segments, heading }, seat) => {
    const { x = 0, y = 0 } = segments[0] ?? {};
    const way = heading ? `, heading ${heading}` : "";
    return `${WORM_NAMES[seat]} is ${segments.length} long, at column ${x + 1}, row ${y + 1}${way}.`;
  });
  return `A board of ${size} by ${size}. ${places.join(" ")} ${WORM_NAMES[rightOfWay]} has the right of way.`;
}
