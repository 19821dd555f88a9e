import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMctsBot } from "../bots/mcts-bot";
import { payoffs } from "../outcome";
import { replay } from "../replay";
import { Session } from "../session";
import { checkRuleset } from "../testing/check-ruleset";
import { thrownBy } from "../vault.fixture";
import { integer, oneOf, someOf, text } from "./arguments";
import { defineGame } from "./define-game";
import { clue, gameOf, jump, market, marketSpec } from "./market.fixture";

const OFFER = "offer give=[ore,wool] price=2";
const start = (game, setup = {}) => new Session(game.rules, { seed: 1, ...setup });

describe("an action", () => {
  test("is the same whatever the order of names and items", () => {
    expect(market.action("offer", { price: 2, give: ["wool", "ore"] })).toBe(OFFER);
    expect(market.rules.parseAction(" OFFER  price = 2, give=[wool ore]")).toBe(OFFER);
    expect(market.moveOf(OFFER)).toEqual({
      move: "offer",
      args: { give: ["ore", "wool"], price: 2 },
    });
  });

  test("gives back any values as they were, and holds no control character", () => {
    const { action, moveOf, rules } = gameOf({ say: clue });
    const words = fc.constantFrom(
      "7",
      "007",
      "true",
      "1e+21",
      "1e+999",
      "-0",
      "a=b",
      "[",
      '"',
      "",
      "\0",
      "\ud800",
    );
    const item = fc.oneof(
      words,
      fc.string({ unit: "binary" }),
      fc.boolean(),
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0),
    );
    fc.assert(
      fc.property(item, fc.array(item), (one, some) => {
        const written = action("say", { one, some });
        expect(rules.parseAction(written)).toBe(written);
        expect(action("say", { some: some.toReversed(), one })).toBe(written);
        expect(moveOf(written).args.one).toBe(one);
        expect(
          moveOf(written)
            .args.some.map((x) => JSON.stringify(x))
            .sort(),
        ).toEqual(some.map((x) => JSON.stringify(x)).sort());
        expect([...written].every((character) => character >= " ")).toBe(true);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test.each([
    "",
    "steal",
    "offer 2",
    "offer price=",
    "offer give=[ore",
    'offer a="x',
    "offer a=1 a=2",
    "offer __proto__=1",
    `offer a=${"x".repeat(10_000)}`,
  ])("that is malformed is a bad action (%#)", (text) =>
    expect(thrownBy(() => market.rules.parseAction(text)).code).toBe("bad-action"),
  );
});

test.each([
  [market, "offer give=[ore] price=8", "That is above the limit."],
  [market, "offer give=[ore] price=10", "price must be a whole number from 0 to 9, not 10."],
  [market, "offer give=[ore] price=1.5", "price must be a whole number from 0 to 9, not 1.5."],
  [market, "offer give=[ore]", "price must be a whole number from 0 to 9, but is missing."],
  [
    market,
    "offer give=[] price=1",
    "give must be 1 to 3 of wool, ore, wool, Red wine, not 0 of them.",
  ],
  [
    market,
    "offer give=[ore,ore] price=1",
    "give must be 1 to 3 of wool, ore, wool, Red wine, but there is no other ore.",
  ],
  [market, "offer give=[ore] price=1 tip=1", "offer takes give and price."],
  [market, "accept", '"accept" cannot be played now. You may: offer.'],
  [market, "wait", '"wait" cannot be played now. You may: offer.'],
  [gameOf({ jump }), "jump piece=a1 to=c2", 'to must be one of a2, b2, not "c2".'],
  [gameOf({ jump }), "jump piece=b1 to=c2", 'piece must be a1 or c1, not "b1".'],
  [gameOf({ clue }), 'clue clue=" " count=1', 'clue must be text of 1 to 20 characters, not " ".'],
])("refusal %# says why, and changes nothing", (game, action, message) => {
  const session = start(game);
  expect(thrownBy(() => session.step(action))).toMatchObject({
    code: "illegal-action",
    message,
    seat: 0,
  });
  expect(session.revision).toBe(0);
});

test("prompts are the open moves' arguments, detached, and only for those who act", () => {
  const session = start(market);
  const give = { type: "someOf", items: ["wool", "ore", "wool", "Red wine"], min: 1, max: 3 };
  session.prompts(0)[0].args.give.items.pop();
  expect(session.turn(0).prompts()).toEqual([
    { move: "offer", args: { give, price: { type: "integer", min: 0, max: 9 } } },
  ]);
  expect(session.prompts(1)).toEqual([]);
  session.step(OFFER);
  expect(session.prompts(1)).toEqual([
    { move: "accept", args: {} },
    { move: "wait", args: {} },
  ]);
  const closed = gameOf({
    a: () => ({ x: oneOf([]) }),
    b: () => ({ x: someOf([1], 2) }),
    c: () => ({ x: integer(1, 0) }),
    d: {},
  });
  expect(start(closed).prompts(0)).toEqual([{ move: "d", args: {} }]);
});

test("what a move keeps of its arguments is its own", () => {
  const spoiler = defineGame({
    ...marketSpec,
    afterStep: (s) => void s.offer.give.push("junk"),
  });
  for (const session of [start(spoiler), start(spoiler)]) {
    session.step(OFFER);
    expect(session.view(0).offer.give).toEqual(["ore", "wool", "junk"]);
  }
});

describe("legalActions", () => {
  const goods = Array.from({ length: 30 }, (_, at) => `good${at}`);
  const huge = () => ({ give: someOf(goods, 0, 8), price: integer(0, 1_000_000) });

  test("has each way once: ten sets of goods at eight prices", () => {
    const legal = start(market).legalActions(0);
    expect([legal.length, new Set(legal).size]).toEqual([80, 80]);
    expect(legal).toContain('offer give=["Red wine",wool,wool] price=7');
  });

  test.each([
    [{ args: () => ({ n: integer(1, 500) }) }, 500],
    [{ args: () => ({ n: integer(1, 20_000) }), check: (_, { n }) => n % 40 !== 0 && "No." }, 500],
    [
      { args: () => ({ n: integer(1, 1_000_000) }), check: (_, { n }) => n !== 777_777 && "No." },
      1,
    ],
    [{ args: () => [{ n: integer(1, 3) }, { n: integer(2, 4) }] }, 4],
  ])("is complete up to 500 (%#)", (move, length) => {
    expect(start(gameOf({ move })).legalActions(0)).toHaveLength(length);
  });

  test("is a legal sample beyond that, with every small move, and any other action is still legal", () => {
    const game = gameOf({
      offer: { args: huge, check: (_, { price }) => price > 20 && "Too dear." },
      stop: {},
    });
    const session = start(game);
    const legal = session.legalActions(0);
    expect(legal).toContain("stop");
    expect(legal.length).toBeGreaterThan(10);
    expect(legal.filter((action) => game.rules.create({}).check(0, action) !== null)).toEqual([]);
    expect(start(game, { seed: 2 }).legalActions(0)).toEqual(legal);
    expect(game.rules.create({}).listsAll(0)).toBe(false);
    session.step(game.action("offer", { give: goods.slice(0, 8), price: 17 }));
    expect(session.outcome).toEqual({ winner: 0, winners: [0], reason: "played" });
  });

  test("keeps to 500 among thousands of alternatives, and keeps each move", () => {
    const many = () => Array.from({ length: 3000 }, (_, n) => ({ n: oneOf([n]) }));
    const legal = start(gameOf({ many, stop: {} })).legalActions(0);
    expect(legal.length).toBeLessThanOrEqual(500);
    expect(legal).toContain("stop");
  });
});

describe("who acts", () => {
  test("a race is won by its one mover, by chance among several, or by nobody", () => {
    const after = (seed, ...actions) => {
      const session = start(market, { seed });
      session.step(OFFER);
      expect([session.active, session.timing]).toEqual([[1, 2], { isRace: true, within: 5000 }]);
      const events = session.step(...actions);
      expect(replay(market.rules, session.record()).view(0)).toEqual(session.view(0));
      return events;
    };
    expect(after(1, "wait", "accept")).toEqual([
      { type: "accepted", seat: 2 },
      { type: "closed", movers: [2] },
    ]);
    expect(after(1, "wait", "wait")).toEqual([{ type: "closed", movers: [] }]);
    const firsts = Array.from({ length: 20 }, (_, seed) =>
      after(seed, "accept", "accept").at(-1).movers.join(),
    );
    expect(new Set(firsts)).toEqual(new Set(["1", "2"]));
  });

  test("all move in seat order, and may wait only under a time limit", () => {
    const moves = { vote: () => ({ yes: oneOf([true, false]) }) };
    const timed = start(gameOf(moves, { seats: 3, active: () => ({ all: [2, 0, 1], within: 9 }) }));
    timed.step("vote yes=true", "wait", "vote yes=false");
    expect(timed.view(0).played).toEqual([
      ["vote", { yes: true }],
      ["vote", { yes: false }],
    ]);
    expect(start(gameOf(moves, { seats: 2, active: () => [0, 1] })).legalActions(1)).not.toContain(
      "wait",
    );
  });
});

test("several winners leave no sole winner, and each gets 1", () => {
  const session = start(market);
  while (!session.outcome)
    session.step(...session.active.map((seat) => session.legalActions(seat)[0]));
  expect(session.outcome).toEqual({ winner: null, winners: [0, 2], reason: "richest" });
  expect(payoffs(session.outcome, 3)).toEqual([1, -1, 1]);
});

test("a range of seats adds an option beside the author's", () => {
  const options = (input) => ({ limit: input.fields(["limit"]).limit.integer(0, 9, 7) });
  const { rules } = defineGame({ ...marketSpec, options });
  expect(rules.parseOptions({})).toEqual({ limit: 7, seats: 3 });
  expect(start({ rules }, { options: { seats: 6 } }).view(0).hands).toHaveLength(6);
  expect(() => rules.parseOptions({ seats: 7 })).toThrow(
    "seats must be a whole number from 3 to 6, not 7.",
  );
  expect(() => market.rules.parseOptions({ seat: 4 })).toThrow(
    'Unknown key "seat". The keys are: seats.',
  );
});

test("the kit and the search take races as they are", () => {
  expect(checkRuleset(market, { games: 3 })).toBeUndefined();
  const session = start(market);
  session.step(OFFER);
  expect(["accept", "wait"]).toContain(
    createMctsBot(market.rules, { iterations: 20 }).choose(session.turn(1)),
  );
});

test("the kit finds a secret in a prompt", () => {
  const peek = (s) => ({ guess: text(5, [`${s.die}`]) });
  const game = gameOf(
    { peek },
    { setup: ({ rng }) => ({ played: [], die: rng.int(6) }), view: () => ({}), secrets: {} },
  );
  expect(() => checkRuleset(game)).toThrow(/tell apart/);
});

test.each([
  [() => gameOf({ wait: {} }), "needs another name"],
  [() => gameOf({ "play card": {} }), "one word"],
  [() => gameOf({}, { view: undefined }), "A game's view must be a function"],
  [() => gameOf({}, { seats: { min: 3, max: 2 } }), "seats.max must be"],
  [() => start(gameOf({ go: () => ({ card: ["QS"] }) })).prompts(0), "{ card: oneOf(hand) }"],
  [() => start(gameOf({ go: { check: () => true } })).step("go"), "must give the reason"],
  [() => start(gameOf({ go: {} }, { active: () => undefined })).active, "active must give a seat"],
  [() => start(gameOf({ go: {} }, { active: () => ({ any: 0, whithin: 9 }) })).active, '"whithin"'],
  [() => oneOf([{ rank: 2 }]), "Give each thing an id"],
  [() => integer(0, Infinity), "whole numbers"],
  [() => text(20), "samples"],
])("an author's slip %# is named", (slip, message) => expect(slip).toThrow(message));
