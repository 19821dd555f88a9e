import type { Turn } from "@games/core";
import { isSame } from "../engine/points";
import type { CatchAction, CatchTypes } from "../types";
import { pickStep, safeSteps, sides } from "./steps";

const TURN_ONCE_IN = 5;

/** Goes straight on for a while, then turns at random. It pays its rival no heed. */
export function wander(turn: Turn<CatchTypes>): CatchAction {
  const view = turn.view();
  const [worm] = sides(view, turn.seat);
  const neck = worm.segments[1];
  const steps = safeSteps(view, worm).filter(({ head }) => !neck || !isSame(head, neck));
  const straight = steps.find(({ direction }) => direction === worm.heading);
  if (straight && turn.rng.int(TURN_ONCE_IN) > 0) return straight.direction;
  return pickStep(steps, view, worm, turn.rng);
}
