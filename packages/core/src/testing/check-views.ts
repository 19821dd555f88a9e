import { roundTrip } from "../json";
import { findNonJson, overwrite } from "./json";
import { assertSame, type Event, fail, nameOf, stepEngine, type Trial, type World } from "./trial";

/** Whatever an engine hands out is JSON, and neither side can change the other's copy. */
export function checkViews(trial: Trial): void {
  const { engine, chance } = trial.rebuild();
  const early = handOuts(trial, engine);
  assertJson(early);
  const earlyCopy = roundTrip(early);
  const events = engine.outcome ? [] : stepEngine(engine, trial.nextStep(engine), chance);
  assertSame(earlyCopy, early, "what was handed out differs before and after the next step");

  const late = { ...handOuts(trial, engine), events };
  assertJson(late);
  if (events.some((event) => typeof event?.type !== "string")) fail("an event lacks its type.");
  const before = trial.snapshot(engine);
  for (const [name, value] of Object.entries(late)) {
    overwrite(value);
    assertSame(before, trial.look(engine), `the game differs once a caller changes ${name}`);
  }
}

function handOuts(trial: Trial, engine: World): object {
  return Object.fromEntries([
    ["active", engine.active],
    ["outcome", engine.outcome],
    ...trial.viewers.map((seat) => [`view(${seat})`, engine.view(seat)]),
    ...trial.seats.map((seat) => [`legalActions(${seat})`, engine.legalActions(seat)]),
  ]);
}

/** `eventFor` gives every seat and a spectator an event or `null`, and leaves the event as it was. */
export function checkEventFor({ rules, viewers }: Trial, events: readonly Event[]): void {
  if (!rules.eventFor) return;
  for (const event of events) {
    const before = roundTrip(event);
    for (const viewer of viewers) {
      const heard = rules.eventFor(event, viewer);
      const call = `eventFor of "${before.type}" for ${nameOf(viewer)}`;
      if (heard !== null && typeof heard?.type !== "string")
        fail(`${call} must be an event or null.`);
      assertJson({ [`eventFor(${viewer})`]: heard });
      const spoilt = `${call} changes the event, which others have yet to hear`;
      assertSame(before, event, spoilt, "event");
      const again = rules.eventFor(event, viewer);
      assertSame(heard, again, `${call} differs from call to call`, "event");
    }
  }
}

export function assertJson(values: object): void {
  for (const [name, value] of Object.entries(values)) {
    const found = findNonJson(value, name);
    if (found) fail(`${found}.`);
  }
}
