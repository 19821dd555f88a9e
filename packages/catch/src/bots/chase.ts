import type { Turn } from "@games/core";
import { distance } from "../engine/points";
import type { CatchAction, CatchTypes } from "../types";
import { pickStep, safeSteps, sides } from "./steps";

/** Heads for the rival's nearest segment, whoever has the right of way. */
export function chase(turn: Turn<CatchTypes>): CatchAction {
  const view = turn.view();
  const [worm, rival] = sides(view, turn.seat);
  const steps = safeSteps(view, worm);
  const gaps = steps.map(({ head }) =>
    Math.min(...rival.segments.map((segment) => distance(head, segment))),
  );
  const least = Math.min(...gaps);
  const closest = steps.filter((_, index) => gaps[index] === least);
  return pickStep(closest, view, worm, turn.rng);
}
