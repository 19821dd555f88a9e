import { pick, type Rng, type Turn } from "@games/core";
import { Board } from "../board";
import { DIRECTIONS } from "../engine/actions";
import { distance, isSame, neighbor } from "../engine/points";
import { rivalOf } from "../engine/right-of-way";
import type { CatchAction, CatchTypes, CatchView, Direction, Point, WormView } from "../types";
import { createWorm } from "../worm";

const TURN_ONCE_IN = 5;

/** A move, and where it takes the head. */
interface Step {
  readonly direction: Direction;
  readonly head: Point;
}

/** Goes straight on for a while, then turns at random. It pays its rival no heed. */
export function wander(turn: Turn<CatchTypes>): CatchAction {
  const view = turn.view();
  const worm = view.worms[turn.seat as 0 | 1];
  const neck = worm.segments[1];
  const steps = safeSteps(view, worm).filter(({ head }) => !neck || !isSame(head, neck));
  const straight = steps.find(({ direction }) => direction === worm.heading);
  if (straight && turn.rng.int(TURN_ONCE_IN) > 0) return straight.direction;
  return pickStep(steps, view, worm, turn.rng);
}

/** Heads for the rival's nearest segment, whoever has the right of way. */
export function chase(turn: Turn<CatchTypes>): CatchAction {
  const view = turn.view();
  const [worm, rival] = [view.worms[turn.seat as 0 | 1], view.worms[rivalOf(turn.seat)]];
  const steps = safeSteps(view, worm);
  const gaps = steps.map(({ head }) =>
    Math.min(...rival.segments.map((segment) => distance(head, segment))),
  );
  const least = Math.min(...gaps);
  const closest = steps.filter((_, index) => gaps[index] === least);
  return pickStep(closest, view, worm, turn.rng);
}

/** The moves that neither hit the wall nor kill the worm. */
function safeSteps(view: CatchView, start: WormView): Step[] {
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
function pickStep(steps: Step[], view: CatchView, worm: WormView, rng: Rng): CatchAction {
  if (steps.length === 0) return wayToStand(view, worm) ?? "none";
  return pick(steps, rng).direction;
}
