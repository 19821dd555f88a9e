import { type Bot, Session } from "@games/core";
import {
  type CatchAction,
  type CatchSetup,
  type CatchTypes,
  Controls,
  catchRules,
  type Point,
} from "./index";

/** Squares from text such as `"5,5 4,5"`. */
export function squares(text: string): Point[] {
  return text.split(" ").map((pair) => {
    const [x, y] = pair.split(",").map(Number) as [number, number];
    return { x, y };
  });
}

/** The `start` option, from text as for `squares`. */
export function start(red: string, black: string): [Point[], Point[]] {
  return [squares(red), squares(black)];
}

/** A session after ticks such as `"down up"`, with all their events. Red has the right of way. */
export function played(options: CatchSetup, ...ticks: string[]) {
  const session = new Session(catchRules, { seed: 1, options: { rightOfWay: 0, ...options } });
  const events = ticks.flatMap((tick) => session.step(...(tick.split(" ") as CatchAction[])));
  return { session, events, view: session.view(null) };
}

/** Plays a game out. `inTurns` has the bots move one at a time, as they do in an app without glide. */
export function duel(
  bots: readonly Bot<CatchTypes>[],
  seed: number,
  options: CatchSetup,
  inTurns = false,
) {
  const session = new Session(catchRules, { seed, options });
  const controls = new Controls({ glide: !inTurns, bots: [0, 1] });
  while (!session.outcome) {
    const answers = controls.botsDue.flatMap(
      (seat) => bots[seat]?.choose(session.turn(seat)) ?? [],
    );
    session.step(...(controls.beat(...answers) ?? []));
  }
  return session.outcome;
}
