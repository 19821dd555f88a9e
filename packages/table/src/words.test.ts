import { toGame } from "@games/core/internal";
import { expect, test } from "vitest";
import { botsOf, readAction } from "./games";
import { auction, race } from "./games.fixture";
import { describeLogEntry, describeOutcome, renderView } from "./words";

const names = ["Ann", "Bo"];

test("a view without a drawing is shown by its keys", () => {
  const view = {
    turn: 0,
    bid: null,
    hand: [2, 5],
    last: { by: 1 },
    rows: [
      ["x", ""],
      ["o", "x"],
    ],
  };
  expect(renderView(race, view).split("\n")).toEqual([
    "turn: 0",
    "bid: -",
    "hand: 2, 5",
    "last: by 1",
    "rows:",
    "  0: x, -",
    "  1: o, x",
  ]);
  expect(renderView({ ...race, render: ({ turn }) => `<${turn}>` }, view)).toBe("<0>");
});

test("events are told in the game's words, or else by their keys", () => {
  const entry = { step: 4, events: [{ type: "moved", seat: 1, to: 3 }, { type: "rain" }] };
  const listener = { seat: 1, names };
  expect(describeLogEntry(race, entry, listener)).toEqual(["Bo: moved (to 3)", "rain"]);
  const describeEvent = (event, { seat, step }) => (event.seat === seat ? `You, in ${step}` : null);
  expect(describeLogEntry({ ...race, describeEvent }, entry, listener)).toEqual(["You, in 4"]);
});

test.each([
  [{ winner: 0, reason: "home" }, "Ann wins: first home."],
  [{ winner: 0, reason: "resigned" }, "Ann wins: Bo resigned."],
  [{ winner: 1, reason: "timeout" }, "Bo wins: Ann ran out of time."],
  [{ winner: null, reason: "agreed" }, "A draw: agreed."],
  [
    { winner: null, reason: "x", scores: [1 / 3, 2] },
    "Game over: x. Scores: 0.333 for Ann, 2 for Bo.",
  ],
])("%j in words", (outcome, expected) => {
  const describeReason = ({ reason }) => (reason === "home" ? "first home" : null);
  expect(describeOutcome({ ...race, describeReason }, outcome, names)).toBe(expected);
});

test("a module may export a ruleset or a definition", () => {
  expect(toGame(race)).toBe(race);
  expect(toGame(race.rules)).toEqual({ rules: race.rules });
  expect(() => toGame(undefined)).toThrow("The default export must be a ruleset or");
  expect(() => toGame({ ...race.rules, create: 1 })).toThrow("create must be a function");
  expect(() => toGame({ ...race, worstScore: 0 })).toThrow("worstScore must be a function, not 0");
});

test("every game has a random bot, and one that can imagine has the tree search", () => {
  expect(Object.keys(botsOf(race))).toEqual(["walker", "random", "mcts"]);
  expect(Object.keys(botsOf(auction))).toEqual(["random"]);
});

test("typed text finds the one legal action that differs only in case", () => {
  expect(readAction(race.rules, " WALK", ["walk", "roll"])).toBe("walk");
  expect(readAction(race.rules, "Ab", ["ab", "AB"])).toBe("Ab");
});

test("the mcts bot takes the game's own settings", () => {
  const search = { iterations: 0 };
  expect(() => botsOf({ ...race, search }).mcts()).toThrow("iterations must be");
});
