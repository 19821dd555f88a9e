// When things fall due in a match, apart from its table's own deadline.
import type { Seat } from "@games/core";
import type { Context } from "../context";
import type { TableState } from "../rules/jobs";
import type { Opening } from "./lines";
import { isTaken, type Roster } from "./roster";

/** Before the first tick, and before the clocks run again after an outage. */
export const COUNTDOWN = 3000;
/** How long other nodes leave a deadline, and a bot's turn, to the node that wrote last. */
export const [STEP_IN_AFTER, THINK_IN_AFTER] = [250, 1000];
/** With nobody there for so long, a quick match stops waiting, and a game on ticks is paused. */
const DESERTED_AFTER = 10_000;
const LIVE_CLOCK = 3_600_000;

/** Where a match stands. */
export interface Standing {
  readonly context: Context;
  readonly roster: Roster;
  readonly state: TableState;
  readonly lastEntryAt: number;
  readonly isOnTicks: boolean;
}

/** When some node must look at the match, even if nobody has it open. */
export function dueAt(roster: Roster, state: TableState, context: Context): number | null {
  if (roster.cancel) return null;
  if (!roster.isStarted) return expiresAt(roster, context);
  if (!state.bots) return state.deadline;
  return Math.min(state.deadline ?? Infinity, context.heartbeat.now() + THINK_IN_AFTER);
}

/** When a match that is still waiting is called off. */
export function expiresAt(roster: Roster, { limits }: Context): number {
  const { at, queue } = roster.opening;
  return Math.min(at + limits.inviteTime, queue ? desertedAt(roster) : Infinity);
}

/** From when the match counts as left by all its people, or `Infinity` if one is there, or it has none. */
export function desertedAt({ places }: Roster): number {
  const people = places.filter(({ player }) => player !== null);
  if (people.length === 0 || people.some(({ nodes }) => nodes.length > 0)) return Infinity;
  return Math.max(...people.map(({ since }) => since)) + DESERTED_AFTER;
}

/** The seats without whose players a match must not start, as they would lose time unseen. */
export function missingSeats({ opening, places }: Roster): Seat[] {
  if (!opening.clock && !opening.isTimed) return [];
  // With a long clock, people may never be there at the same time.
  const isLive = opening.isTimed || hasLiveClock(opening);
  return places.flatMap(({ player, nodes, isAwaited }, seat) =>
    isAwaited || (isLive && player !== null && nodes.length === 0) ? seat : [],
  );
}

export function isReady(roster: Roster): boolean {
  const { opening, places, cancel } = roster;
  return !opening.fewest && !cancel && places.every(isTaken) && missingSeats(roster).length === 0;
}

/** From when a rival may claim the game from that seat, or `null` if it holds nobody up. */
export function claimableAt(match: Standing, seat: Seat): number | null {
  const { roster, state, lastEntryAt, isOnTicks } = match;
  const { limits, heartbeat } = match.context;
  const { opening, places } = roster;
  const place = places[seat];
  if (!place?.player || state.left.includes(seat) || state.out?.includes(seat)) return null;
  // Without a clock, or with a long one, it is usual to be away between moves.
  const isLive = opening.clock ? hasLiveClock(opening) : opening.queue !== null || isOnTicks;
  const wait = isLive ? limits.claimTime : limits.slowClaimTime;
  const isIdle = state.isUnclocked && state.waitingFor.includes(seat);
  const at = Math.min(
    place.nodes.length === 0 ? place.since + wait : Infinity,
    isIdle ? lastEntryAt + 2 * wait : Infinity,
  );
  const backAt = (heartbeat.outages.at(-1)?.ended ?? 0) + limits.claimTime;
  return at === Infinity ? null : Math.max(backAt, at);
}

function hasLiveClock({ clock }: Opening): boolean {
  return clock !== null && clock.initial < LIVE_CLOCK;
}
