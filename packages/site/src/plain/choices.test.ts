import { controlsOf, movesOf } from "@games/common/choices";
import { defineGame, integer, oneOf, someOf, text } from "@games/core";
import { Table } from "@games/table";
import { expect, test } from "vitest";

/** The controls of a game's only move, by their names. */
function controls(args, picks, check = undefined) {
  const game = defineGame({
    id: "one-move",
    seats: 1,
    setup: () => ({}),
    active: () => 0,
    moves: (move) => ({ go: move({ args: () => args, check, play() {} }) }),
    outcome: () => null,
    view: () => ({}),
  });
  const [only] = movesOf(new Table(game, { seed: 1 }).observe(0));
  return Object.fromEntries(controlsOf(only, picks).map((control) => [control.name, control]));
}
const enabled = ({ items, picked, type, mayHave }) =>
  items.filter((item) => mayHave(type === "someOf" ? [...picked, item] : [item]));

test("an item that no legal action has is disabled, by what is picked so far", () => {
  const args = { pair: someOf([1, 2, 3, 4, 9], 2) };
  const makesFive = (_, { pair: [a, b] }) => a + b !== 5 && "They must make five.";
  expect(enabled(controls(args, {}, makesFive).pair)).toEqual([1, 2, 3, 4]);
  const { pair } = controls(args, { pair: [2] }, makesFive);
  expect([enabled(pair), pair.value]).toEqual([[3], undefined]);
  expect(controls(args, { pair: [2, 3] }, makesFive).pair.value).toEqual([2, 3]);
});

test("where the list is only a sample, all that the prompt allows can be picked", () => {
  const deck = [...Array(30).keys()];
  const args = { give: someOf(deck, 1, 8), price: integer(0, 1e6) };
  const { give, price } = controls(args, { give: [0, 1, 2, 3, 4, 5, 6], price: [" 12,345 "] });
  expect(enabled(give)).toEqual(deck.slice(7));
  expect([price.items, price.value]).toEqual([undefined, 12_345]);
});

test("a text is never held to its samples", () => {
  const args = { clue: text(20, ["cat"]), size: oneOf([1, 2]) };
  const { clue, size } = controls(args, { clue: [' a "dog" '] });
  expect([clue.value, enabled(size)]).toEqual(['a "dog"', [1, 2]]);
});

test("alternatives share their controls, and a pick that they rule out is dropped", () => {
  const args = [
    { unit: oneOf(["ship"]), to: oneOf(["sea", "port"]) },
    { unit: oneOf(["cart"]), to: oneOf(["road", "port"]) },
  ];
  const { to } = controls(args, { unit: ["cart"], to: ["sea"] });
  expect([to.items, enabled(to), to.value]).toEqual([
    ["sea", "port", "road"],
    ["port", "road"],
    undefined,
  ]);
});

test("an item can be taken as often as it is listed, and none if that is allowed", () => {
  const args = { give: someOf(["ore", "wool", "ore"], 0, 3) };
  expect(controls(args, {}).give.value).toEqual([]);
  expect(enabled(controls(args, { give: ["ore"] }).give)).toContain("ore");
  expect(enabled(controls(args, { give: ["ore", "ore"] }).give)).toEqual(["wool"]);
});
