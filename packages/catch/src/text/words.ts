import type { Audience, Outcome } from "@games/core";
import type { CatchEvent } from "../types";

/** What the seats are called, in seat order. */
export const WORM_NAMES = ["Red", "Black"] as const;

/** An event as a sentence, or `null` for the right of way, which the drawing shows at all times. */
export function describeEvent(event: CatchEvent, { names }: Audience): string | null {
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

export function describeReason(
  { winner, reason }: Outcome,
  names: readonly string[],
): string | null {
  const loser = winner === null ? null : names[1 - winner];
  switch (reason) {
    case "caught":
      return loser === null ? null : `${loser} is caught`;
    case "self":
      return loser === null ? "both ran into themselves" : `${loser} ran into itself`;
    case "time":
      return loser === null ? "time is up" : null;
    default:
      return null;
  }
}
