// Opponents for the bots, written from the rules alone: they share no code with the package's bots.
import type { CatchAction, CatchTypes, CatchView, Point } from "@games/catch";
import type { Bot, Turn } from "@games/core";

const STEPS = [
  ["left", -1, 0],
  ["down", 0, 1],
  ["up", 0, -1],
  ["right", 1, 0],
] as const;

function gap(from: Point, to: Point): number {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/** A bot that takes the step with the lowest cost, never into the wall or, if fragile, itself. */
function greedy(
  cost: (head: Point, rival: readonly Point[], view: CatchView, seat: number) => number,
): Bot<CatchTypes> {
  return {
    choose(turn: Turn<CatchTypes>): CatchAction {
      const view = turn.view();
      const [red, black] = view.worms;
      const [own, rival] = turn.seat === 0 ? [red, black] : [black, red];
      const from = own.segments[0] as Point;
      const body = view.fragile ? own.segments.slice(0, -1) : [];
      let best: CatchAction = "none";
      let lowest = Number.POSITIVE_INFINITY;
      for (const [action, dx, dy] of STEPS) {
        const head = { x: from.x + dx, y: from.y + dy };
        if (Math.min(head.x, head.y) < 0 || Math.max(head.x, head.y) >= view.size) continue;
        if (body.some((segment) => gap(segment, head) === 0)) continue;
        const price = cost(head, rival.segments, view, turn.seat) + turn.rng.float();
        if (price < lowest) [best, lowest] = [action, price];
      }
      return best;
    },
  };
}

export const rivals = {
  /** Steps towards the rival's head. */
  chaser: (): Bot<CatchTypes> => greedy((head, rival) => gap(head, rival[0] as Point)),
  /** Steps at random, but never to its own death. */
  random: (): Bot<CatchTypes> => greedy(() => 0),
  /** Steps away from the rival's head. */
  runner: (): Bot<CatchTypes> => greedy((head, rival) => -gap(head, rival[0] as Point)),
  /** Chases if it will hold the right of way when the heads meet, and otherwise keeps its distance. */
  timer: (): Bot<CatchTypes> =>
    greedy((head, rival, { rightOfWay, rightOfWayTicks }, seat) => {
      const steps = gap(head, rival[0] as Point);
      const nearest = Math.min(...rival.map((segment) => gap(head, segment)));
      if (nearest === 0) return -100;
      const holds = (rightOfWay === seat) === rightOfWayTicks > 3;
      return holds || steps <= 3 || steps > 9 ? steps : 20 - steps;
    }),
};
