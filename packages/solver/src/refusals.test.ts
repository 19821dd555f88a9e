import { battleshipRules } from "@games/battleship";
import { moonchessRules } from "@games/moonchess";
import { quidditchRules } from "@games/quidditch";
import { expect, test, vi } from "vitest";
import { rules as kuhn } from "../../../examples/kuhn-poker";
import { exploitability } from "./exploitability";
import { oneStep, uniform } from "./games.fixture";
import { solve } from "./solve";

const redraw = (_, rng) => {
  while (rng.int(2) === 0);
  return [0];
};

test.each([
  ["Quidditch", quidditchRules, {}, /draws rng\.float\(\).*rng\.int/],
  ["a loop of draws", oneStep(1, ["go"], redraw), {}, /more than 200 random numbers/],
  ["an endless game", oneStep(1, ["go"], () => null), {}, /more than 500 steps/],
  ["too few scores", oneStep(2, ["go"], () => [1]), {}, /not 2 finite numbers/],
  ["a score of NaN", oneStep(1, ["go"], () => [Number.NaN]), {}, /finite numbers/],
  ["a seat with no action", oneStep(1, [], () => [0]), {}, /no legal action/],
  ["excluding all", kuhn, { exclude: ["Fold", "call"] }, /every action of one turn/],
  ["excluding no action", kuhn, { exclude: ["bluff"] }, /not "bluff"/],
  ["a wrong option", kuhn, { options: { players: 9 } }, /players must be/],
  ["an unknown setting", kuhn, { target: 1 }, /Unknown key "target"/],
  ["a negative target", kuhn, { exploitability: -1 }, /exploitability must be/],
])("it refuses %s", (_, rules, settings, message) => {
  expect(() => solve(rules, settings)).toThrow(message);
});

test.each([moonchessRules, battleshipRules])("it refuses $id without walking its tree", (rules) => {
  const clone = vi.fn();
  const create = (options, rng) => Object.assign(rules.create(options, rng), { clone });
  expect(() => solve({ ...rules, create })).toThrow(/more than 2,000,000 positions.*smaller/);
  expect(clone).not.toHaveBeenCalled();
});

test("the limit on positions is exact", () => {
  // The start, and for each of six deals four turns and five endings.
  expect(solve(kuhn, { maxPositions: 55 }).positions).toBe(55);
  expect(() => solve(kuhn, { maxPositions: 54 })).toThrow("more than 54 positions");
});

test("a game of the most steps fits the stack", () => {
  const rules = oneStep(2, ["go"], null, {
    setup: () => ({ steps: 0 }),
    step: (state) => void state.steps++,
    outcome: ({ steps }) => (steps < 500 ? null : { winner: 1, reason: "long" }),
  });
  expect(solve(rules).values).toEqual([-1, 1]);
});

test.each([
  [() => [1], {}, /must be a list of 2/],
  [() => [2, -1], {}, /must be numbers from 0 to 1/],
  [() => [Number.NaN, 1], {}, /must be numbers from 0 to 1/],
  [() => [1, 1], {}, /must add up to 1, not 2/],
  [uniform, { exclude: ["bet"] }, /plays "bet", which is excluded/],
])("exploitability refuses wrong policy %#", (policy, settings, message) => {
  expect(() => exploitability(kuhn, policy, settings)).toThrow(message);
});
