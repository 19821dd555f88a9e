import { createRng, type GameTypes, type Seat } from "@games/core";
import type { History } from "./history";

const HUMAN_MOMENT = 1500;

/** From one human moment to two, within a time limit. Among bots alone, under a millisecond. */
export function reactionTime<T extends GameTypes>(
  { session, staying }: History<T>,
  bots: readonly (string | null)[],
  seat: Seat,
): number {
  const share = createRng(`${session.seatSeed(seat)}/${session.length}`).float();
  if (staying.every((other) => bots[other])) return share;
  return Math.min(HUMAN_MOMENT, (session.timing?.within ?? Infinity) * 0.4) * (1 + share);
}
