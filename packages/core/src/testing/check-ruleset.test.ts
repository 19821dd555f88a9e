import { expect, test } from "vitest";
import { defineRuleset } from "../define/define-ruleset";
import { createRng } from "../random/rng";
import { replay } from "../replay";
import { matrixRules, thrownBy, Vault, vaultRules, withEngine } from "../vault.fixture";
import { checkRuleset } from "./check-ruleset";

const sound = vaultRules();
const withRules = (overrides) => vaultRules(Vault, overrides);

test("sound games pass", () => {
  expect(checkRuleset(sound, { games: 5 })).toBeUndefined();
  expect(checkRuleset(matrixRules(["a"], { "a a": 0.5 }))).toBeUndefined();
});

test("legalActions may leave out an action that does the same as a listed one, and no other", () => {
  const listingOnlyB = (payoffs) => {
    const rules = matrixRules(["a", "b"], payoffs);
    const narrow = (engine) =>
      Object.assign(Object.create(engine), {
        legalActions: () => engine.legalActions().slice(1),
        clone: () => narrow(engine.clone()),
      });
    return { ...rules, imagine: undefined, create: () => narrow(rules.create()) };
  };
  expect(checkRuleset(listingOnlyB({ "a b": 1, "b a": 1, "b b": 1 }))).toBeUndefined();
  expect(() => checkRuleset(listingOnlyB({ "a b": 0, "b a": 1, "b b": 1 }))).toThrow(
    'leaves out "a"',
  );
});

const unseeded = createRng("not the game's");
const dealt = new WeakMap();

test.each([
  [
    "options",
    "changes its own result",
    withRules({ parseOptions: ({ target = 5 }) => ({ target: target + 1 }) }),
  ],
  [
    "options",
    "options.target is Infinity",
    withRules({ parseOptions: () => ({ target: Infinity }) }),
  ],
  [
    "ends",
    "not ended after 200 steps",
    withEngine({
      step() {
        this.state.outcome = null;
        this.state.guessed = [[], []];
      },
    }),
  ],
  ["ends", "no legal action", withEngine({ legalActions: () => [] })],
  [
    "ends",
    "a winner that is a seat",
    withEngine({
      step() {
        if (this.state.outcome) this.state.outcome.winner = 2;
      },
    }),
  ],
  [
    "actions",
    'leaves out "6", but check gives null',
    withEngine({ legalActions: (legal) => legal.filter((action) => action !== "6") }),
  ],
  [
    "actions",
    'lists "roll", but check gives "no"',
    withEngine({ check: (fault, _, action) => (action === "roll" ? "no" : fault) }),
  ],
  ["actions", "twice", withEngine({ legalActions: (legal) => [...legal, ...legal] })],
  ["actions", "not active", withEngine({ legalActions: () => ["roll"] })],
  ["actions", 'does not keep "roll"', withRules({ parseAction: (text) => text.toUpperCase() })],
  [
    "actions",
    '"bad-action" GameError',
    withRules({ parseAction: (text) => /^(roll|[1-6])$/.exec(text)[0] }),
  ],
  [
    "refusals",
    "points.0",
    withEngine(
      {
        check(fault) {
          if (fault === "already-guessed") this.state.points[0]--;
          return fault;
        },
      },
      { imagine: undefined },
    ),
  ],
  [
    "views",
    "a Set, which is not JSON",
    withEngine({ view: (view) => ({ ...view, seen: new Set() }) }),
  ],
  [
    "views",
    "before and after the next step",
    withEngine({
      view(view) {
        return { ...view, points: this.state.points, guessed: this.state.guessed };
      },
    }),
  ],
  [
    "views",
    "once a caller changes events",
    withEngine({
      step(_, __, ___, emit) {
        emit?.({ type: "score", points: this.state.points });
      },
    }),
  ],
  ["undo", "after its undo", withRules({ create: (options) => sound.create(options, unseeded) })],
  [
    "undo",
    "played again",
    withEngine({
      step(_, __, ___, emit) {
        emit?.({ type: "noise", value: unseeded.float() });
      },
    }),
  ],
  [
    "replay",
    "its replay differ",
    withRules({
      create(options) {
        if (!dealt.has(options)) dealt.set(options, unseeded.float());
        return sound.create(options, createRng(dealt.get(options)));
      },
    }),
  ],
  [
    "clone",
    "its clone moves",
    withEngine({
      clone(copy) {
        Object.assign(copy.state, { points: this.state.points });
        return copy;
      },
    }),
  ],
  [
    "clone",
    "after the same steps",
    withEngine(
      {
        step() {
          this.age = (this.age ?? 0) + 1;
          if (this.age === 3) this.state.points[0]++;
        },
      },
      { imagine: undefined },
    ),
  ],
  [
    "ends",
    "is active, with no legal action",
    withEngine({
      legalActions(legal) {
        return this.state.points[1] > 0 ? [] : legal;
      },
    }),
  ],
  ["options", "id must be text", withRules({ id: undefined })],
  ["options", "version must be", withRules({ version: 0 })],
  ["views", "lacks its type", withEngine({ step: (_, __, ___, emit) => emit?.({ kind: "x" }) })],
  [
    "clone",
    "keeps an rng",
    withEngine({
      step(_, __, rng) {
        this.kept ??= rng;
        this.kept.int(2);
      },
    }),
  ],
  [
    "imagine",
    "with the same rng",
    withRules({ imagine: (view) => sound.imagine(view, createRng()) }),
  ],
  [
    "imagine",
    "view.points",
    withRules({ imagine: (view, rng) => sound.imagine({ ...view, points: [0, 0] }, rng) }),
  ],
  [
    "imagine",
    "imagined from it moves",
    withRules({
      imagine(view, rng) {
        const world = sound.imagine(view, rng);
        world.state.points = view.points;
        return world;
      },
    }),
  ],
])("%s: %s", (check, message, rules) => {
  const error = thrownBy(() =>
    checkRuleset(rules, { maxSteps: 200, games: check === "ends" ? 2 : 20 }),
  );
  expect(error.message).toContain(message);
  expect(error).toMatchObject({ name: "ConformanceError", check });
});

test("a step that throws is blamed on play, with a record that meets it again", () => {
  const rules = withEngine({
    step() {
      if (this.state.points[1] > 0) throw new TypeError("oops");
    },
  });
  const error = thrownBy(() => checkRuleset(rules));
  expect(error).toMatchObject({ check: "ends", message: expect.stringContaining("oops") });
  expect(() => replay(rules, error.record)).toThrow("oops");
});

test("a failure gives a short record, and a seed that meets it again", { tags: "slow" }, () => {
  const rules = withEngine({
    view(view) {
      return this.state.points[1] > 0 ? { ...view, ratio: Number.NaN } : view;
    },
  });
  const error = thrownBy(() => checkRuleset(rules, { games: 100 }));
  expect(error.record.steps.length).toBeLessThanOrEqual(2);
  expect(error.message).toContain(`Seed: ${error.seed}\nRecord: ${JSON.stringify(error.record)}`);
  expect(replay(rules, error.record).view(0).ratio).toBeNaN();
  expect(thrownBy(() => checkRuleset(rules, { seed: error.seed, games: 1 })).message).toBe(
    error.message,
  );
});

const counting = {
  id: "counting",
  seats: 1,
  setup: () => ({ units: [{ hp: 3 }], aim: null }),
  active: () => 0,
  legalActions: () => ["go"],
  outcome: ({ units }) => (units[0].hp > 0 ? null : { winner: 0, reason: "done" }),
  view: (state) => state,
};

test.each([
  // biome-ignore lint/nursery/noJsRestrictedProperties: it is the fault under test.
  ["Math.random()", () => Math.random()],
  ["Date.now()", () => Date.now()],
  ["new Date()", () => new Date().getFullYear()],
])("%s in a rule is named, and works again afterwards", (name, call) => {
  const step = (state) => {
    state.aim = call();
    state.units[0].hp--;
  };
  const { message } = thrownBy(() => checkRuleset(defineRuleset({ ...counting, step })));
  expect(message).toContain(`A rule called ${name}. Rules must take all chance from the rng`);
  expect(call()).toBeTypeOf("number");
});

test("a state that depends on holding one object twice cannot be imagined from its view", () => {
  const step = (state) => {
    if (state.aim) state.aim.hp--;
    else state.aim = state.units[0];
  };
  const check = (imagine) =>
    checkRuleset(
      { rules: defineRuleset({ ...counting, step, imagine }), hasSecrets: () => false },
      { games: 1, maxSteps: 10 },
    );
  expect(check(undefined)).toBeUndefined();
  expect(() => check((view) => view)).toThrow("one object in two places");
});
