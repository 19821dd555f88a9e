import type { VNode } from "preact";

/** The rules. */
export function HowToPlay(): VNode {
  return (
    <>
      <p>
        You pick the teams, and chance plays the match. In each round, every player succeeds or
        fails by their own chance.
      </p>
      <ul>
        <li>
          A team scores a goal when its keeper, at least one beater and at least two chasers all
          succeed.
        </li>
        <li>
          A seeker who succeeds catches the snitch: 150 points, the win, and the end of the match.
        </li>
        <li>If both seekers catch it, or neither does by the last round, goals decide.</li>
      </ul>
      <p>Move a player's slider, and see what it does to the exact odds.</p>
    </>
  );
}
