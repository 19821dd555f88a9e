import { expect, test } from "vitest";
import { createRng } from "../random/rng";
import { Session } from "../session";
import { thrownBy } from "../vault.fixture";
import { defineRuleset } from "./define-ruleset";

const START = { pile: [] };
const spec = {
  id: "pile",
  seats: 2,
  setup: () => START,
  active: ({ pile }) => pile.length % 2,
  legalActions: ({ pile }) => ["Red card", "Blue"].filter((card) => !pile.includes(card)),
  *step({ pile }, [card]) {
    pile.push(card);
    yield { type: "laid", pile };
  },
  outcome: ({ pile }) => (pile.length === 2 ? { winner: 1, reason: "full" } : null),
  view: (state) => state,
};
const rules = defineRuleset(spec);

test("check follows from the legal actions", () => {
  const engine = rules.create({}, createRng(1));
  engine.step(["Blue"]);
  expect(engine.active).toEqual([1]);
  expect([engine.legalActions(0), engine.legalActions(1)]).toEqual([[], ["Red card"]]);
  expect(engine.check(0, "Red card")).toBe("not-your-turn");
  expect(engine.check(1, "Blue")).toBe("not-among-your-choices");
  expect(thrownBy(() => engine.step(["Blue"])).code).toBe("illegal-action");
  engine.step(["Red card"]);
  expect([engine.active, engine.check(0, "Blue")]).toEqual([[], "game-over"]);
});

test("no game, clone, view or event shares the state", () => {
  const session = new Session(rules);
  const view = session.view(0);
  const [event] = session.step("Blue");
  expect([START, view]).toEqual([{ pile: [] }, { pile: [] }]);
  event.pile.pop();
  session.view(0).pile.pop();
  expect(session.view(0).pile).toEqual(["Blue"]);

  const engine = rules.create({}, createRng(1));
  engine.clone().step(["Blue"]);
  expect(engine.view(0).pile).toEqual([]);
});

test("parseAction tidies spaces, and with a list of the actions case too", () => {
  expect(rules.parseAction("  Red \t card\r\n")).toBe("Red card");
  const listed = defineRuleset({ ...spec, actions: ["Red card", "Blue"] });
  expect(listed.parseAction(" red  CARD ")).toBe("Red card");
  expect(() => listed.parseAction("green")).toThrow('must be "Red card" or "Blue", not "green"');
  for (const text of [" ", 7, "x".repeat(201)]) {
    expect(thrownBy(() => rules.parseAction(text)).code).toBe("bad-action");
  }
});

test("a game without options refuses any", () => {
  expect(rules.parseOptions({})).toEqual({});
  expect(thrownBy(() => rules.parseOptions({ size: 1 })).path).toBe("size");
});

test("imagine is there only if it was given", () => {
  expect(rules).not.toHaveProperty("imagine");
  const view = { pile: ["Blue"] };
  const world = defineRuleset({ ...spec, imagine: (seen) => seen }).imagine(view, createRng(1));
  world.step(["Red card"]);
  expect([world.outcome?.reason, view.pile]).toEqual(["full", ["Blue"]]);
});

test("a missing view, and a state that is not JSON, are named", () => {
  expect(() => defineRuleset({ ...spec, view: undefined })).toThrow("view must be a function");
  const withSet = defineRuleset({ ...spec, setup: () => ({ pile: [], seen: new Set() }) });
  expect(() => new Session(withSet)).toThrow("The state must be JSON, but holds a Set.");
});

test.each([
  ["an object", (state) => ({ ...state })],
  ['"Blue"', (_, [card]) => card],
  ["1", ({ pile }, [card]) => pile.push(card)],
  ['"Blue"', (_, [card]) => [card]],
  ["a promise", async () => {}],
])("a step that returns %s is told what to do, and changes nothing", (what, step) => {
  const session = new Session(defineRuleset({ ...spec, step }));
  expect(() => session.step("Blue")).toThrow(
    `step gave ${what} in place of events. It must change`,
  );
  expect(session.view(0)).toEqual({ pile: [] });
});

test("an object that the state holds twice is still one in a clone", () => {
  const step = (state) => {
    if (state.aim) state.aim.hp--;
    else state.aim = state.units[0];
  };
  const setup = () => ({ pile: [], units: [{ hp: 2 }] });
  const engine = defineRuleset({ ...spec, setup, step }).create({});
  engine.step(["Blue"]);
  const clone = engine.clone();
  clone.step(["Blue"]);
  expect([engine.view(0).units, clone.view(0).units]).toEqual([[{ hp: 2 }], [{ hp: 1 }]]);
});
