import type { Engine, GameTypes } from "../contract";
import { roundTrip } from "../json";
import { findNonJson, overwrite } from "./json";
import { assertSame, assertThat, stepEngine, type Trial } from "./trial";

/** Whatever an engine hands out is JSON, and neither side can change the other's copy. */
export function checkViews<T extends GameTypes>(trial: Trial<T>): void {
  const { engine, chance } = trial.rebuild();
  const early = handOuts(trial, engine);
  assertJson(early);
  const earlyCopy = roundTrip(early);
  const events = engine.outcome ? [] : stepEngine(engine, trial.nextStep(engine), chance);
  assertSame(earlyCopy, early, "what was handed out differs before and after the next step");

  const late = { ...handOuts(trial, engine), events };
  assertJson(late);
  assertThat(
    events.every((event) => typeof event?.type === "string"),
    "an event lacks its type.",
  );
  const before = trial.snapshot(engine);
  for (const [name, value] of Object.entries(late)) {
    overwrite(value);
    assertSame(before, trial.look(engine), `the game differs once a caller changes ${name}`);
  }
}

function handOuts<T extends GameTypes>(trial: Trial<T>, engine: Engine<T>): object {
  return Object.fromEntries([
    ["active", engine.active],
    ["outcome", engine.outcome],
    ...trial.viewers.map((seat) => [`view(${seat})`, engine.view(seat)]),
    ...trial.seats.map((seat) => [`legalActions(${seat})`, engine.legalActions(seat)]),
  ]);
}

export function assertJson(values: object): void {
  for (const [name, value] of Object.entries(values)) {
    const found = findNonJson(value, name);
    assertThat(!found, `${found}.`);
  }
}
