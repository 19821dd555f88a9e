import type { CatchEvent } from "@games/catch";

/** Eight ticks a second, so the right of way changes once a second. */
export const TICK_MS = 125;

/** What the seats are called, in seat order. */
export const WORM_NAMES = ["Red", "Black"] as const;

/** An event as a sentence, or `null` for the right of way, which a screen shows at all times. */
export function describeEvent(event: CatchEvent, names: readonly string[]): string | null {
  const name = names[event.seat];
  switch (event.type) {
    case "found":
      return `${name} finds a ${event.kind === "plus" ? "+ and grows" : "- and shrinks"}.`;
    case "caught":
      return event.contested
        ? `Both touch, and ${name} has the right of way.`
        : `${name} touches ${names[1 - event.seat]}.`;
    case "self":
      return `${name} runs into itself.`;
    default:
      return null;
  }
}
