import { createMctsBot, replay, Session } from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { describeLogEntry, describeOutcome, readAction, renderView, Table } from "@games/table";
import { describe, expect, test } from "vitest";
import blurt from "./blurt";
import liarsDice from "./liars-dice";
import ticTacToe from "./tic-tac-toe";

describe("tic-tac-toe", () => {
  test("keeps the contract", () => {
    expect(() => checkRuleset(ticTacToe, { games: 5 })).not.toThrow();
  });

  test("has the known numbers of wins, losses and draws after a start in the centre", () => {
    const ends = { 0: 0, 1: 0, null: 0 };
    function walk(engine, action) {
      engine.step([action]);
      if (engine.outcome) ends[engine.outcome.winner]++;
      else for (const next of engine.legalActions(engine.active[0])) walk(engine.clone(), next);
    }
    walk(ticTacToe.rules.create({}), "5");
    // Of the 255,168 games in all.
    expect(ends).toEqual({ 0: 15_648, 1: 5616, null: 4608 });
  });

  test("the tree search blocks a line, which is drawn", () => {
    const session = new Session(ticTacToe.rules, { seed: 1 });
    for (const square of "152") session.step(square);
    session.step(createMctsBot(ticTacToe.rules).choose(session.turn(1)));
    expect(renderView(ticTacToe, session.view(null))).toBe("X X O\n4 O 6\n7 8 9");
  });
});

describe("Liar's Dice", () => {
  test.each([2, 5])("keeps the contract and its secrets with %i seats", (players) => {
    const options = { players, dice: 2 };
    expect(() => checkRuleset(liarsDice, { games: 2, options })).not.toThrow();
  });

  test("the kit finds a view of every hand from the second round on, and a public roll", () => {
    const { rules } = liarsDice;
    const open = (engine) => ({
      get active() {
        return engine.active;
      },
      get outcome() {
        return engine.outcome;
      },
      legalActions: (seat) => engine.legalActions(seat),
      check: (seat, action) => engine.check(seat, action),
      step: (...args) => engine.step(...args),
      clone: () => open(engine.clone()),
      view(seat) {
        const view = engine.view(seat);
        const hands = view.counts.map((_, owner) => engine.view(owner).hand);
        return view.counts.every((count) => count === 5) ? view : { ...view, hands };
      },
    });
    const showing = {
      ...rules,
      imagine: undefined,
      create: (...args) => open(rules.create(...args)),
    };
    const telling = { ...rules, eventFor: undefined };
    expect(() => checkRuleset(showing, { games: 1 })).toThrow(/tell apart.*view\.hands/);
    expect(() => checkRuleset(telling, { games: 1 })).toThrow(/tell apart.*events\.\d\.dice/);
  });

  test("whoever was wrong loses a die, and each seat hears only its own roll", () => {
    const table = new Table(liarsDice, { seed: 1, options: { players: 3, dice: 1 } });
    const act = (seat, action) => table.apply({ type: "act", seat, action, at: 0 });
    const die = (seat) => table.observe(seat).view.hand[0];
    const dice = [0, 1, 2].map(die);
    expect(table.observe(0).legalActions).not.toContain("liar");
    act(0, liarsDice.action("bid", { count: 1, face: die(0) }));
    expect(table.observe(1).legalActions).toHaveLength(1 + 18 - die(0));
    act(1, "liar");
    const heard = table.observe(2);
    expect(describeLogEntry(liarsDice, heard.log[1], heard)).toEqual([
      `Player 2 calls liar: ${dice.join(" | ")}. Player 2 loses a die.`,
      `You roll ${die(2)}.`,
    ]);
    act(2, liarsDice.action("bid", { count: 2, face: (die(2) % 6) + 1 }));
    act(0, "liar");
    expect(describeOutcome(liarsDice, table.outcome, heard.names)).toBe(
      "Player 1 wins: nobody else has dice. Scores: 2 for Player 1, 0 for Player 2, 1 for Player 3.",
    );
  });
});

test("a record of Liar's Dice from before it had moves replays as it did", () => {
  const record = {
    format: 1,
    game: "liars-dice",
    version: 1,
    seed: "265bc096a43e85093ac330c9fc61070c",
    options: { players: 3, dice: 1 },
    steps: [["1x2"], ["1x4"], ["liar"], ["1x3"], ["2x4"], ["liar"]],
  };
  expect(replay(liarsDice.rules, record).outcome).toMatchObject({
    winner: 0,
    reason: "last-dice",
    scores: [2, 1, 0],
  });
});

describe("Blurt", () => {
  test("keeps the contract and its secrets with 3 to 10 seats", () => {
    expect(() => checkRuleset(blurt, { games: 3 })).not.toThrow();
  });

  test("the first right guess scores for its team, and silence ends a round", () => {
    const table = new Table(blurt, { seed: 1, names: ["Ann", "Bob", "Cy"] });
    const type = (seat, text) =>
      table.apply({
        type: "act",
        seat,
        action: readAction(blurt.rules, text, table.observe(seat)),
        at: 0,
      });
    const { word } = table.observe(0).view;
    expect(() => type(0, `not a ${word}`)).toThrow("A clue must not hold the word.");
    type(0, 'it is "big", <b>really</b>');
    expect(table.observe(1).view).toMatchObject({ word: null, clue: 'it is "big", <b>really</b>' });
    type(2, word.toUpperCase());
    while (!table.outcome) table.apply({ type: "time", at: table.deadline });
    expect(describeOutcome(blurt, table.outcome, table.setup.names)).toBe(
      "Ann and Cy win: the most words. Scores: 1 word for Ann, 0 words for Bob, 1 word for Cy.",
    );
  });
});
