import type { Seat } from "../contract";
import type { Status } from "../define/json-engine";
import { show } from "../show";
import type { Actors } from "./game-spec";

const LONGEST_LIMIT = 365 * 86_400_000;

/** Who acts, in seat order, and how, by what the author's `active` gave. */
export function readActive<Choices>(who: Actors): Status<Choices> {
  if (Number.isInteger(who))
    return { outcome: null, active: [who as Seat], timing: null, choices: [] };
  const { all, any, within, ...unknown } = (
    Array.isArray(who) ? { all: who } : Object(who)
  ) as Record<string, unknown>;
  const seats = [any ?? all].flat() as Seat[];
  // The compiler lets a misspelt key pass, and the step would then have no limit.
  for (const key in unknown) {
    throw new TypeError(
      `active must give a seat, a list, or all, any and within, not ${show(key)}.`,
    );
  }
  if (!seats.every(Number.isInteger) || (any !== undefined && all !== undefined)) {
    throw new TypeError(
      `active must give a seat, a list of seats, { all } or { any }, not ${show(who)}.`,
    );
  }
  if (
    within !== undefined &&
    !(typeof within === "number" && within > 0 && within <= LONGEST_LIMIT)
  ) {
    throw new TypeError(
      `within must be milliseconds, above 0 and up to a year, not ${show(within)}.`,
    );
  }
  const isRace = any !== undefined;
  return {
    outcome: null,
    active: [...new Set(seats)].sort((a, b) => a - b),
    timing: isRace || within ? Object.freeze({ isRace, within: (within as number) ?? null }) : null,
    choices: [],
  };
}
