import { defineGame, integer, oneOf, text } from "@games/core";
import { expect, test } from "vitest";
import { exploitability } from "./exploitability";
import { estimatePolicy } from "./policies/estimate-policy";
import { solve } from "./solve";

/** One step, in which the seats may say something. `winners` gets what each said. */
const sayings = ({ seats = 2, active, args, winners }) =>
  defineGame({
    id: "sayings",
    seats,
    setup: () => ({ said: Array(seats).fill(null), isOver: false }),
    active: () => active,
    moves: (move) => ({
      say: move({
        args,
        play: (state, { word }, { seat }) => void state.said.splice(seat, 1, word),
      }),
    }),
    afterStep: (state) => void Object.assign(state, { isOver: true }),
    outcome: ({ said, isOver }) => (isOver ? { winners: winners(said), reason: "said" } : null),
    view: () => ({}),
  }).rules;

const sides = () => ({ word: oneOf(["heads", "tails"]) });
const speakers = (said) => [...said.keys()].filter((seat) => said[seat] !== null);

test("of three who all move in a race, each is first a third of the time", () => {
  const race = sayings({ seats: 3, active: { any: [0, 1, 2] }, args: sides, winners: speakers });
  for (const value of solve(race).values) expect(value).toBeCloseTo(1 / 3 - 2 / 3, 2);
});

test("where the first to move loses, both wait", () => {
  const winners = (said) => speakers(said).map((seat) => 1 - seat);
  const { policy, values } = solve(sayings({ active: { any: [0, 1] }, args: sides, winners }));
  expect(policy({}, ["say word=heads", "say word=tails", "wait"], 0)[2]).toBeCloseTo(1, 2);
  expect(values[0]).toBeCloseTo(0, 2);
});

test("every winner of a team gains", () => {
  const winners = ([word]) => (word === "heads" ? [0, 2] : [1]);
  const { values } = solve(sayings({ seats: 3, active: 0, args: sides, winners }));
  expect(values.map(Math.round)).toEqual([1, -1, 1]);
});

test.each([text(9, ["hello"]), integer(1, 501)])(
  "it refuses to solve a sample of $type",
  (word) => {
    const rules = sayings({ active: 0, args: () => ({ word }), winners: speakers });
    expect(() => solve(rules)).toThrow(/cannot be listed.*tree search/);
  },
);

test("an estimated bot gets its prompts", () => {
  const winners = ([one, other]) => [one === other ? 0 : 1];
  const pennies = sayings({ active: [0, 1], args: sides, winners });
  const bot = { choose: (turn) => `say word=${turn.prompts()[0].args.word.items[0]}` };
  // Seat 1 turns a loss into a win by changing sides, and seat 0 gains nothing.
  expect(exploitability(pennies, estimatePolicy(bot))).toBe(1);
});
