import { replay, Session } from "@games/core";
import { expect, test } from "vitest";
import fixture from "./fixtures/cases.json";
import { type CatchAction, type CatchSetup, catchRules } from "./index";

test.each(fixture.cases)("$name", ({ options, steps, outcome, worms }) => {
  const session = new Session(catchRules, { seed: 1, options: options as CatchSetup });
  for (const actions of steps) session.step(...(actions as CatchAction[]));
  expect(session.outcome).toEqual(outcome);
  if (worms) expect(session.view(null).worms.map((worm) => worm.segments)).toEqual(worms);
  expect(replay(catchRules, session.record()).view(null)).toEqual(session.view(null));
});
