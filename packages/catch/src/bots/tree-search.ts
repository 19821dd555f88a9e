import type { MctsSettings } from "@games/core";
import type { CatchTypes, CatchView } from "../types";
import { Duel } from "./duel";
import { LOST, positionScore, raceScore } from "./evaluation";

/** A race that is won or lost is worth nearly as much as the catch itself. */
const DECIDED = 0.9;
/** So many points of position would be worth a win. They never come near it. */
const POSITION_POINTS = 1000;

/** What core's tree search needs in Catch, where worms that move at random hardly ever meet. */
export const treeSearch: MctsSettings<CatchTypes> = {
  iterations: 400,
  evaluate(world): number[] {
    const view = world.view(null);
    return [worth(view, 0), worth(view, 1)];
  },
};

/** The hard bot's evaluation, from -1 to 1. */
function worth(view: CatchView, seat: 0 | 1): number {
  const duel = new Duel(view, seat);
  const race = Math.max(-1, Math.min(1, raceScore(duel, 0) / -LOST));
  return race === 0 ? positionScore(duel, 0) / POSITION_POINTS : DECIDED * race;
}
