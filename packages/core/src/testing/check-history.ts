import type { Rng } from "../contract";
import { roundTrip } from "../json";
import { seededRng } from "../random/rng";
import { replay } from "../replay";
import { assertSame, type Event, fail, stepEngine, type Trial } from "./trial";

/** How far a clone is followed, for state that it lost to show. */
const CLONE_STEPS = 12;
const KEEPS_RNG = "the engine keeps an rng. Each step must draw from the one that it is given.";
const CAUSES =
  " (do the rules use Math.random or the clock in place of rng, or change a variable outside the state?)";

/** An `Rng` is lent for one call. A clone would share one that was kept, and undo not rewind it. */
export function checkKeepsNoRng(trial: Trial): void {
  const { rules, session } = trial;
  const { seed, options, steps } = session.record();
  const chance = seededRng(seed);
  const lend = <Result>(call: (rng: Rng) => Result): Result => {
    let isLent = true;
    const borrow = (): Rng => (isLent ? chance : fail(KEEPS_RNG));
    const result = call({ int: (bound) => borrow().int(bound), float: () => borrow().float() });
    isLent = false;
    return result;
  };
  const engine = lend((rng) => rules.create(options, rng));
  if (!session.outcome) steps.push(trial.nextStep());
  for (const actions of steps) lend((rng) => engine.step(actions, rng));
}

/** A clone is the same game, shares nothing, and goes on the same way. */
export function checkClone(trial: Trial): void {
  const { engine, chance } = trial.rebuild();
  const before = trial.snapshot(engine);
  const clone = engine.clone();
  assertSame(before, trial.look(clone), "an engine and its clone differ");

  const cloneChance = chance.copy();
  const played: { actions: string[]; events: Event[] }[] = [];
  while (played.length < CLONE_STEPS && !clone.outcome) {
    const actions = trial.nextStep(clone);
    played.push({ actions, events: roundTrip(stepEngine(clone, actions, cloneChance)) });
  }
  assertSame(before, trial.look(engine), "an engine differs before and after its clone moves");

  const parted = "after the same steps, an engine and its clone differ";
  for (const { actions, events } of played) {
    assertSame(stepEngine(engine, actions, chance), events, parted, "events");
  }
  assertSame(trial.look(engine), trial.look(clone), parted);
}

/** A step can be taken back, and then happens again in the same way. */
export function checkUndo(trial: Trial): void {
  const { session } = trial;
  if (session.outcome) return;
  const before = trial.snapshot();
  const actions = trial.nextStep();
  const attempt = (): object => {
    const events = session.step(...actions);
    let result: object;
    try {
      result = { events: roundTrip(events), ...trial.snapshot() };
    } finally {
      session.undo();
    }
    assertSame(before, trial.look(), `the game differs before a step and after its undo${CAUSES}`);
    return result;
  };
  const unlike = `a step differs when it is taken back and played again${CAUSES}`;
  assertSame(attempt(), attempt(), unlike);
}

/** The record, through JSON, leads to the same game. */
export function checkReplay(trial: Trial): void {
  const replayed = replay(trial.rules, roundTrip(trial.session.record()));
  assertSame(trial.look(), trial.look(replayed), `a game and its replay differ${CAUSES}`);
}
