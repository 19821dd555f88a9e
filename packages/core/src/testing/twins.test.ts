import { expect, test } from "vitest";
import { thrownBy, vaultRules, withEngine } from "../vault.fixture";
import { checkRuleset } from "./check-ruleset";

const sound = vaultRules();
const games = 4;
const twins = (rng) => ({
  starts: [{ seed: rng.int(1e9) }, { seed: rng.int(1e9) }],
  hiddenFrom: [],
});

/** Seat 1's code is an option, so twins can differ in that alone. */
function withCodeOption(rules) {
  return {
    ...rules,
    imagine: undefined,
    // It lets all chance out, so that only the twins can find a leak.
    secrets: { mayKnow: (view) => view },
    parseOptions: ({ code = "1" }) => ({ target: 12, code }),
    create(options, rng) {
      const engine = rules.create(options, rng);
      engine.state.codes[1] = options.code;
      return engine;
    },
  };
}
const codeTwins = () => ({
  starts: [{ options: { code: "1" } }, { options: { code: "6" } }],
  hiddenFrom: [0],
});

const leaks = {
  "a view": {
    view(view) {
      return { ...view, sum: this.state.codes[1] > "3" };
    },
  },
  "the spectator's view": {
    view(view, seat) {
      return seat === null ? { ...view, codes: [...this.state.codes] } : view;
    },
  },
  "the order of legal actions": {
    legalActions(legal) {
      return this.state.codes[1] > "3" ? legal.reverse() : legal;
    },
  },
  "a fault": {
    check(fault) {
      return fault && `${fault}-${this.state.codes[1]}`;
    },
  },
  "an event": {
    step(_, __, ___, emit) {
      emit?.({ type: "debug", code: this.state.codes[1] });
    },
  },
};

test("twins pass in a sound game", () => {
  expect(checkRuleset(withCodeOption(sound), { games, twins: codeTwins })).toBeUndefined();
});

test.each(Object.entries(leaks))("twins find a secret in %s", (_, methods) => {
  const rules = withCodeOption(withEngine(methods));
  expect(checkRuleset(rules, { games })).toBeUndefined();
  expect(thrownBy(() => checkRuleset(rules, { games, twins: codeTwins })).check).toBe("secrets");
});

test.each(Object.entries(leaks))("imagine alone finds a secret in %s", (_, methods) => {
  const { message } = thrownBy(() =>
    checkRuleset(withEngine(methods), { secrets: { mayKnow: (view) => view } }),
  );
  expect(message).toMatch(/what imagine makes up|the same view can be told apart/);
});

test("twins from different seeds share their later chance", () => {
  expect(checkRuleset(sound, { games, twins })).toBeUndefined();
});

test("twins may part once an event reveals the secret", () => {
  const rules = withCodeOption(withEngine(leaks["an event"]));
  const reveals = (event) => event.type === "debug";
  const parting = () => ({ ...codeTwins(), reveals });
  expect(checkRuleset(rules, { games, twins: parting })).toBeUndefined();
});
