import { expect, test, vi } from "vitest";
import { Session } from "../session";
import { matrixRules, Vault, vaultRules } from "../vault.fixture";
import { createMctsBot } from "./mcts-bot";
import { createRandomBot } from "./random-bot";
import { fingerprint } from "./search/fingerprint";

const seeds = Array.from({ length: 4 }, (_, seed) => seed);
const choices = (rules, seat = 0, options = {}) => {
  const bot = createMctsBot(rules);
  return new Set(seeds.map((seed) => bot.choose(new Session(rules, { seed, options }).turn(seat))));
};

test("the random bot picks all seven actions about equally", () => {
  const counts = new Map();
  for (let seed = 0; seed < 7000; seed++) {
    const action = createRandomBot().choose(new Session(vaultRules(), { seed }).turn(0));
    counts.set(action, (counts.get(action) ?? 0) + 1);
  }
  expect(counts.size).toBe(7);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(117);
});

test("the tree search weighs chance: it rolls for 2 points (5 in 6) and does not guess (1 in 6)", {
  tags: "slow",
}, () => {
  expect(choices(vaultRules(), 0, { target: 2 })).toEqual(new Set(["roll"]));
});

test("it reasons about a secret: after five wrong guesses, it names the sixth code", () => {
  const session = new Session(vaultRules(), { seed: 3, options: { target: 1000 } });
  const code = session.view(1).codes[1];
  for (const guess of session
    .legalActions(0)
    .filter((action) => action !== "roll" && action !== code)) {
    session.step(guess);
    session.step("roll");
  }
  expect(createMctsBot(vaultRules()).choose(session.turn(0))).toBe(code);
});

test("in a simultaneous step it expects a good rival, not a random one", () => {
  // For seat 1, b is best whatever happens. Against that, seat 0 needs b, though a has the better mean.
  const rules = matrixRules(["a", "b"], { "a a": 1, "a b": 0.2, "b a": 0.6, "b b": 0.45 });
  expect([choices(rules, 0), choices(rules, 1)]).toEqual([new Set(["b"]), new Set(["b"])]);
});

test("it plans on what chance will show: it looks at the coin before it calls", () => {
  const engine = (coin = null, outcome = null) => ({
    get outcome() {
      return outcome;
    },
    active: [0],
    legalActions: () => (coin === null ? ["settle", "look"] : ["0", "1"]),
    step([action], rng, emit) {
      const finish = (won) => ({ winner: won ? 0 : 1, reason: action });
      if (action === "settle") outcome = finish(rng.float() < 0.7);
      else if (coin !== null) outcome = finish(action === `${coin}`);
      else {
        coin = rng.int(2);
        emit?.({ type: "shown", coin });
      }
    },
    view: () => ({}),
  });
  const rules = { ...matrixRules(), create: () => engine(), imagine: () => engine() };
  expect(choices(rules)).toEqual(new Set(["look"]));
});

test("a budget in iterations is exact, and gives the same choice each time", () => {
  const rules = vaultRules();
  const imagine = vi.spyOn(rules, "imagine");
  const session = new Session(rules, { seed: 1 });
  const search = (iterations) => {
    imagine.mockClear();
    const action = createMctsBot(rules, { iterations }).choose(session.turn(0));
    return { action, worlds: imagine.mock.calls.length };
  };
  expect(search(200)).toEqual(search(200));
  expect(search(240).worlds - search(200).worlds).toBe(40);
});

test("a time limit stops it", () => {
  const rules = vaultRules();
  const imagine = vi.spyOn(rules, "imagine");
  const clock = vi.spyOn(performance, "now").mockImplementation(() => imagine.mock.calls.length);
  createMctsBot(rules, { milliseconds: 125 }).choose(new Session(rules).turn(0));
  clock.mockRestore();
  expect(imagine).toHaveBeenCalledTimes(125);
});

test("it refuses a game without imagine, and a bad budget", () => {
  expect(() => createMctsBot(vaultRules(Vault, { imagine: undefined }))).toThrow("needs imagine");
  expect(() => createMctsBot(vaultRules(), { iterations: 0 })).toThrow("iterations must be");
  expect(() => createMctsBot(vaultRules(), { nodes: 5 })).toThrow('Unknown key "nodes"');
});

test("steps that differ have different fingerprints", () => {
  const leaves = [0, 1, -1, 0.5, true, false, null, "", "a", "ab", "b", "ba"];
  const steps = leaves.flatMap((a) => leaves.map((b) => ({ type: "shown", cards: [a, b] })));
  expect(new Set(steps.map((step) => fingerprint(0, step))).size).toBe(steps.length);
});

test("a view's fingerprint depends on its keys, but not on their order", () => {
  const print = (view) => fingerprint(0, view);
  expect(print({ king: 1 })).not.toBe(print({ queen: 1 }));
  expect(print({ king: 1, queen: 2 })).not.toBe(print({ king: 2, queen: 1 }));
  expect(print({ king: 1, queen: 2 })).toBe(print({ queen: 2, jack: undefined, king: 1 }));
});

test("its playouts grow until they reach a far end, unless the horizon is fixed", {
  tags: "slow",
}, () => {
  const engine = (steps = []) => ({
    get outcome() {
      return steps.length < 100 ? null : { winner: steps[0] === "c" ? 0 : 1, reason: "late" };
    },
    active: [0],
    legalActions: () => (steps.length === 0 ? ["a", "b", "c", "d"] : ["wait"]),
    step: ([action]) => steps.push(action),
    view: () => ({}),
  });
  const rules = { ...matrixRules(), create: () => engine(), imagine: () => engine() };
  expect(choices(rules)).toEqual(new Set(["c"]));
  const short = createMctsBot(rules, { horizon: 99 });
  expect(seeds.map((seed) => short.choose(new Session(rules, { seed }).turn(0)))).not.toEqual(
    seeds.map(() => "c"),
  );
});
