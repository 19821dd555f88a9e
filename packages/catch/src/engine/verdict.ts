import type { Outcome } from "@games/core";
import type { Point } from "../types";
import type { Worm } from "../worm";
import { isSame } from "./points";

/** Whether a worm touched its rival in a tick, given where each head was before it. */
export function touched(worm: Worm, from: Point, rival: Worm, rivalFrom: Point): boolean {
  const head = worm.front;
  if (isSame(head, from)) return false;
  return rival.covers(head) || (isSame(head, rivalFrom) && isSame(rival.front, from));
}

/**
 * Whether the moves of a tick end the game by a catch or, failing that, by a fragile worm's death.
 * In `holder` and the winner, 0 stands for the first worm and 1 for the second.
 */
export function verdict(
  first: Worm,
  firstFrom: Point,
  second: Worm,
  secondFrom: Point,
  holder: 0 | 1,
): Outcome | null {
  const firstTouched = touched(first, firstFrom, second, secondFrom);
  const secondTouched = touched(second, secondFrom, first, firstFrom);
  if (firstTouched && secondTouched) return { winner: holder, reason: "caught" };
  if (firstTouched || secondTouched) return { winner: firstTouched ? 0 : 1, reason: "caught" };

  const firstDied = first.diesOfItself() && !isSame(first.front, firstFrom);
  const secondDied = second.diesOfItself() && !isSame(second.front, secondFrom);
  if (firstDied && secondDied) return { winner: null, reason: "self" };
  return firstDied || secondDied ? { winner: firstDied ? 1 : 0, reason: "self" } : null;
}
