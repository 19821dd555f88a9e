import { battleshipRules } from "@games/battleship";
import { defineRuleset, shuffle } from "@games/core";
import { describe, expect, test, vi } from "vitest";
import { rules as kuhn } from "../../../examples/kuhn-poker";
import { rules as leduc } from "../../../examples/leduc-poker";
import { exploitability } from "./exploitability";
import known from "./fixtures/equilibria.json";
import { biasedRockPaperScissors, oneStep, uniform } from "./games.fixture";
import { oneDieLiarsDice } from "./one-die-liars-dice.fixture";
import { solve } from "./solve";

const smallBattleship = { options: { width: 2, height: 2, fleet: [2] }, exclude: ["auto"] };

describe.each([
  ["kuhn", kuhn, {}, 1e-5],
  ["leduc", leduc, {}, 1e-4],
  ["liarsDice", oneDieLiarsDice, {}, 1e-3],
  ["biasedRockPaperScissors", biasedRockPaperScissors(), {}, 1e-3],
  ["battleship", battleshipRules, smallBattleship, 1e-3],
])("%s", (name, rules, settings, target) => {
  test("has the known information states, value, and exploitability of random play", {
    tags: "slow",
  }, () => {
    const reports = [];
    const onProgress = (report) => reports.push(report);
    const limits = { exploitability: target, iterations: 1e6 };
    const solution = solve(rules, { ...settings, ...limits, onProgress });
    // The solver starts from random play.
    expect(2 * reports[0].exploitability).toBeCloseTo(known[name].uniformNashConv, 10);
    expect(solution.informationStates).toBe(known[name].informationStates);
    expect(solution.exploitability).toBeLessThanOrEqual(target);
    // In a zero-sum game, a policy's value is off by no more than both seats' gains together.
    expect(Math.abs(solution.values[0] - known[name].value)).toBeLessThan(2 * target);
    expect(solution.values[1]).toBeCloseTo(-solution.values[0], 10);
  });
});

test.each([
  ["kuhn", kuhn, {}],
  ["leduc", leduc, {}],
  ["biasedRockPaperScissors", biasedRockPaperScissors(), {}],
  ["battleship", battleshipRules, smallBattleship],
])(
  "a policy of random play has its known exploitability in %s",
  { tags: "slow" },
  (name, rules, settings) => {
    const withoutAuto = (_, legal) => {
      const kept = legal.filter((action) => action !== "auto");
      return legal.map((action) => (action === "auto" ? 0 : 1 / kept.length));
    };
    const nashConv = 2 * exploitability(rules, withoutAuto, settings);
    expect(nashConv).toBeCloseTo(known[name].uniformNashConv, 10);
  },
);

test("it finds the one equilibrium of biased rock-paper-scissors, in any order of the actions", () => {
  const { policy } = solve(biasedRockPaperScissors());
  const near = known.biasedRockPaperScissors.equilibrium.map((chance) => expect.closeTo(chance, 2));
  expect(policy({}, ["rock", "paper", "scissors"], 0)).toEqual(near);
  expect(policy({}, ["scissors", "paper", "rock"], 1)).toEqual(near.reverse());
});

test("the policy is as exploitable as the solution says, and the same each time", {
  tags: "slow",
}, () => {
  const solution = solve(leduc, { iterations: 30 });
  expect(solution.iterations).toBe(30);
  expect(exploitability(leduc, solution.policy)).toBeCloseTo(solution.exploitability, 12);
  expect(solve(leduc, { iterations: 30 }).save()).toEqual(solution.save());
});

test("Kuhn's own equilibrium cannot be exploited", () => {
  const eager = {
    "": { J: 0, Q: 0, K: 0 },
    check: { J: 1 / 3, Q: 0, K: 1 },
    bet: { J: 0, Q: 1 / 3, K: 1 },
    "check,bet": { J: 0, Q: 1 / 3, K: 1 },
  };
  const policy = ({ cards, moves }, _, seat) => {
    const chance = eager[moves.join()][cards[seat]];
    return [1 - chance, chance];
  };
  expect(exploitability(kuhn, policy)).toBeCloseTo(0, 12);
});

describe("a best response remembers what the view forgets", () => {
  // One seat is shown a coin, waits a step, and calls it.
  const coinGame = (show, overrides) =>
    defineRuleset({
      id: "coin",
      seats: 1,
      setup: (_, rng) => ({ coin: `${rng.int(2)}`, step: 0, call: null }),
      active: ({ step }) => (step < 2 ? [] : 0),
      legalActions: () => ["0", "1"],
      step(state, [call]) {
        state.call = call ?? null;
        return state.step++ === 0 && show === "event" ? [{ type: "coin", coin: state.coin }] : [];
      },
      outcome: ({ coin, call }) =>
        call && { winner: null, reason: "called", scores: [call === coin ? 1 : 0] },
      view: ({ coin, step }) => ({ step, coin: step === 1 && show === "view" ? coin : null }),
      ...overrides,
    });

  test.each([
    ["an earlier view", coinGame("view"), 0.5],
    ["an event", coinGame("event"), 0.5],
    ["but not an event that it may not hear", coinGame("event", { eventFor: () => null }), 0],
  ])("%s", (_, rules, gain) => {
    const solution = solve(rules);
    // It gives up soon when no iteration helps.
    expect(solution.iterations).toBeLessThan(400);
    expect(solution).toMatchObject({ values: [0.5], exploitability: gain, informationStates: 1 });
  });

  test("its own action", () => {
    // It scores by choosing differently twice, in a view that never changes.
    const rules = oneStep(1, ["a", "b"], null, {
      setup: () => ({ chosen: "" }),
      step(state, [action]) {
        state.chosen += action;
      },
      outcome: ({ chosen }) =>
        chosen[1] && { winner: null, reason: "done", scores: [chosen[0] === chosen[1] ? 0 : 1] },
    });
    expect(exploitability(rules, uniform)).toBe(0.5);
  });
});

test("with three seats, the figure is the mean of what each gains", () => {
  // Each scores its own number, weighted by its seat: at random they lose 0.5, 1 and 1.5.
  const rules = oneStep(3, ["0", "1"], (chosen) => chosen.map((n, seat) => n * (seat + 1)));
  expect(exploitability(rules, uniform)).toBe(1);
  expect(solve(rules)).toMatchObject({ values: [1, 2, 3], exploitability: 0 });
  const poker = solve(kuhn, { options: { players: 3 } });
  expect(poker.informationStates).toBe(4 * 4 * 3);
  expect(poker.exploitability).toBeLessThanOrEqual(0.001);
});

test("each sequence of draws has its own chance", () => {
  const rules = oneStep(1, ["go"], (_, rng) => {
    if (rng.int(4) > 0) return [0];
    return [shuffle([6, 12, 18], rng)[rng.int(1)]];
  });
  expect(solve(rules).values[0]).toBeCloseTo(12 / 4, 12);
});

test("it reports progress, and stops when its time is up", () => {
  const reports = [];
  const clock = vi.spyOn(Date, "now").mockImplementation(() => reports.length);
  const solution = solve(kuhn, { milliseconds: 3, onProgress: (report) => reports.push(report) });
  clock.mockRestore();
  expect(reports.map(({ iterations }) => iterations)).toEqual([0, 1, 3]);
  expect(reports[0].exploitability).toBeCloseTo(known.kuhn.uniformNashConv / 2, 12);
  expect(solution.iterations).toBe(3);
});
