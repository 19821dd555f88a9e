import type { CatchEvent, Point } from "../types";
import { HOLD_TICKS, holderAfter, rivalOf } from "./right-of-way";
import type { State } from "./state";
import { touched } from "./verdict";

/** Tells the news of the tick just played, given where each head was before it. */
export function reportTick(
  { worms, found, tick, firstHolder, outcome }: State,
  from: readonly [Point, Point],
  emit: (event: CatchEvent) => void,
): void {
  for (const square of found) {
    const { x, y, seat, kind } = square;
    if (square.tick === tick) emit({ type: "found", seat, at: { x, y }, kind });
  }
  if (!outcome) {
    if (tick % HOLD_TICKS === 0)
      emit({ type: "right-of-way", seat: holderAfter(tick, firstHolder) });
    return;
  }
  for (const seat of [0, 1] as const) {
    const at = worms[seat].head;
    if (outcome.reason === "self" && seat !== outcome.winner) emit({ type: "self", seat, at });
    if (outcome.reason === "caught" && seat === outcome.winner) {
      const loser = rivalOf(seat);
      const contested = touched(worms[loser], from[loser], worms[seat], from[seat]);
      emit({ type: "caught", seat, at, contested });
    }
  }
}
