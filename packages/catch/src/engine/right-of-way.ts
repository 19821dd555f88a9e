/** The right of way changes hands after this many ticks. */
export const HOLD_TICKS = 8;

export function rivalOf(seat: number): 0 | 1 {
  return seat === 0 ? 1 : 0;
}

/**
 * Who holds the right of way once `tick` ticks are played, given who held it first.
 * It is its own inverse: given that holder, it returns the first.
 */
export function holderAfter(tick: number, first: 0 | 1): 0 | 1 {
  return Math.floor(tick / HOLD_TICKS) % 2 === 0 ? first : rivalOf(first);
}

/** For how many more ticks that holder keeps it. */
export function holdTicksLeft(tick: number): number {
  return HOLD_TICKS - (tick % HOLD_TICKS);
}
