import type { Rng, Seat } from "@games/core";
import { Board } from "../board";
import { DIRECTIONS } from "../engine/actions";
import { neighbor } from "../engine/points";
import { rivalOf } from "../engine/right-of-way";
import { createWorm } from "../fragile-worm";
import type { CatchAction, CatchView, Direction, Point, WormView } from "../types";

/** A move, and where it takes the head. */
export interface Step {
  readonly direction: Direction;
  readonly head: Point;
}

/** The seat's own worm, then its rival. */
export function sides({ worms }: CatchView, seat: Seat): [WormView, WormView] {
  return [worms[seat as 0 | 1], worms[rivalOf(seat)]];
}

/** The moves that neither hit the wall nor kill the worm. */
export function safeSteps(view: CatchView, start: WormView): Step[] {
  const board = new Board(view.size);
  return DIRECTIONS.flatMap((direction) => {
    const worm = createWorm(start, view.fragile);
    return worm.move(direction, board) && !worm.diesOfItself()
      ? { direction, head: worm.head }
      : [];
  });
}

/** An action that leaves the worm where it is, or `null` if it must glide on. */
export function wayToStand(view: CatchView, { segments, heading }: WormView): CatchAction | null {
  if (!view.glide || heading === null) return "none";
  const board = new Board(view.size);
  const head = segments[0] as Point;
  return DIRECTIONS.find((direction) => !board.contains(neighbor(head, direction))) ?? null;
}

/** One of the steps at random. A worm that has none stands if it can. */
export function pickStep(
  steps: readonly Step[],
  view: CatchView,
  worm: WormView,
  rng: Rng,
): CatchAction {
  if (steps.length === 0) return wayToStand(view, worm) ?? "none";
  return (steps[rng.int(steps.length)] as Step).direction;
}
