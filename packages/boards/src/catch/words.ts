import type { CatchView } from "@games/catch";

// The definition has these two as well, but would bring its bots into the page.
/** What the seats are called, in seat order. */
export const WORM_NAMES = ["Red", "Black"];
/** The milliseconds from one tick to the next. */
export const TICK_MS = 125;

/** Who wins if both touch at once. Without glide, only one worm moves at a time. */
export function wayOf({ glide, outcome, rightOfWay }: CatchView): number | undefined {
  return glide && !outcome ? rightOfWay : undefined;
}

/** What the canvas shows, in words. */
export function describeBoard(view: CatchView): string {
  const { size, worms } = view;
  const places = worms.map(({ segments, heading }, seat) => {
    const { x = 0, y = 0 } = segments[0] ?? {};
    const way = heading ? `, heading ${heading}` : "";
    return `${WORM_NAMES[seat]} is ${segments.length} long, at column ${x + 1}, row ${y + 1}${way}.`;
  });
  const holder = WORM_NAMES[wayOf(view) ?? -1];
  const way = holder ? ` ${holder} has the right of way.` : "";
  return `A board of ${size} by ${size}. ${places.join(" ")}${way}`;
}
