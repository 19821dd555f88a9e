/**
 * Catch as numbers, for programs that learn.
 *
 * @module @games/catch/encoding
 */
import type { Encoding } from "@games/core";
import type { CatchOptions, CatchTypes, Point } from "./types";

const STEPS = { left: [-1, 0], down: [0, 1], up: [0, -1], right: [1, 0] } as const;
const [HEAD, BODY, AHEAD, RIVAL, RIGHT_OF_WAY, TIME] = [0, 1, 2, 3, 6, 7];
/** How many ticks a seat holds the right of way for. */
const TERM = 8;

/**
 * The actions are `left`, `down`, `up`, `right` and `none`. The tensor is 8 planes of the board's
 * size. Three are the seat's worm: its head; its body, from 1 at the head down towards the tail; and
 * the square that it is heading for. Three are its rival's. Then come the ticks left of the right of
 * way over 8, negative if the rival has it, and the share of the time that is gone.
 */
export function catchEncoding({ size }: CatchOptions): Encoding<CatchTypes> {
  const area = size * size;
  const isInside = (place: number): boolean => place >= 0 && place < size;
  return {
    actions: [...Object.keys(STEPS), "none"],
    shape: [TIME + 1, size, size],
    write({ worms, rightOfWay, rightOfWayTicks, tick, maxTicks }, seat, out): void {
      for (const [owner, { segments, heading }] of worms.entries()) {
        const mark = (plane: number, { x, y }: Point, value: number): void => {
          const at = (plane + (owner === seat ? 0 : RIVAL)) * area + y * size + x;
          // Segments may share a square.
          if (isInside(x) && isInside(y)) out[at] = Math.max(out[at] as number, value);
        };
        const head = segments[0] as Point;
        mark(HEAD, head, 1);
        for (const [at, point] of segments.entries()) mark(BODY, point, 1 - at / segments.length);
        const step = heading && STEPS[heading];
        if (step) mark(AHEAD, { x: head.x + step[0], y: head.y + step[1] }, 1);
      }
      const ticksLeft = rightOfWay === seat ? rightOfWayTicks : -rightOfWayTicks;
      out.fill(ticksLeft / TERM, RIGHT_OF_WAY * area, TIME * area);
      out.fill(tick / maxTicks, TIME * area);
    },
  };
}
