import { describe, expect, test } from "vitest";
import { oneOf, someOf } from "../moves/arguments";
import { gameOf, jump, market } from "../moves/market.fixture";
import { Session } from "../session";
import { checkRuleset } from "../testing/check-ruleset";
import { Encoder } from "./encoder";

const encodingOf = (actions, changes) => ({ actions, shape: [2], write() {}, ...changes });
const PICKS = [
  ...["wool", "ore", '"Red wine"'].map((good) => `offer give=${good}`),
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((price) => `offer price=${price}`),
  ...["offer", "accept", "wait"],
];

/** Every action that some way through the masks ends in. No way may be a dead end. */
function reachable(game, actions, isJudged = true) {
  const session = new Session(game.rules, { seed: 1 });
  const choices = { legalActions: session.legalActions(0), prompts: session.prompts(0) };
  const encoder = new Encoder(encodingOf(actions));
  const isLegal = isJudged ? (action) => session.check(0, action) === null : undefined;
  const walk = (picks) => {
    const decision = encoder.decide(choices, isLegal);
    const made = picks.map((number) => decision.pick(number)).at(-1);
    if (made !== undefined) return [made];
    expect(decision.picked).toEqual(picks);
    expect(decision.open).not.toEqual([]);
    return decision.open.flatMap((number) => walk([...picks, number]));
  };
  return { found: [...new Set(walk([]))].sort(), legal: [...choices.legalActions].sort() };
}

describe("the masks lead to every legal action, and to nothing else", () => {
  const letters = [..."abc"].map((letter) => `take some=${letter}`);
  const jumps = ["piece=a1", "piece=c1", "to=a2", "to=b2", "to=c2"].map((pick) => `jump ${pick}`);
  const notAlone = {
    args: () => ({ some: someOf([..."abc"], 2) }),
    check: (_, { some }) => some.includes("c") && "No.",
  };
  const twoSizes = () => [{ some: someOf([..."abc"], 1) }, { some: someOf([..."abc"], 3) }];
  test.each([
    ["repeated items, a free count and a check", market, PICKS, 80],
    ["alternatives", gameOf({ jump }), jumps, 3],
    [
      "whole actions",
      gameOf({ jump }),
      ["jump piece=a1 to=a2", "jump piece=c1 to=c2", ...jumps],
      3,
    ],
    ["a pick that the check would strand", gameOf({ take: notAlone }), letters, 1],
    [
      "none at all",
      gameOf({ take: () => ({ some: someOf([..."abc"], 0, 2) }) }),
      [...letters, "take"],
      7,
    ],
    ["alternatives of two sizes", gameOf({ take: twoSizes }), [...letters, "take"], 4],
  ])("%s", (_, game, actions, count) => {
    for (const isJudged of [true, false]) {
      const { found, legal } = reachable(game, actions, isJudged);
      expect(found).toEqual(legal);
      expect(found).toHaveLength(count);
    }
  });

  test("beyond the sample in legalActions", () => {
    const items = [...Array(30).keys()];
    const session = new Session(gameOf({ take: () => ({ some: someOf(items, 5) }) }).rules);
    const encoder = new Encoder(encodingOf(items.map((item) => `take some=${item}`)));
    const decision = encoder.decide({
      legalActions: session.legalActions(0),
      prompts: session.prompts(0),
    });
    for (const number of [29, 3, 17, 8]) expect(decision.pick(number)).toBeUndefined();
    expect(decision.open).toHaveLength(26);
    expect(decision.pick(0)).toBe("take some=[0,3,8,17,29]");
  });
});

describe("the kit", () => {
  const check =
    (game, ...given) =>
    () =>
      checkRuleset(
        { ...game, encoding: () => encodingOf(...given) },
        { games: 2, secrets: "none" },
      );
  const without = (action) => PICKS.filter((other) => other !== action);

  test("passes a sound encoding", () => {
    const write = (_, __, out) => out.fill(1).subarray(1).set([2]);
    expect(check(market, PICKS, { write })).not.toThrow();
  });

  test.each([
    ['list "accept" twice', [...PICKS, "accept"]],
    ['lack "wait", which is legal', without("wait")],
    ['lack "offer price=7", a pick of', without("offer price=7")],
    ['or list "offer", which ends a move', without("offer")],
    ["writes at 2, outside 0 to 1", PICKS, { write: (_, __, out) => Reflect.set(out, 2, 1) }],
    ["writes at -1", PICKS, { write: (_, __, out) => Reflect.set(out, -1, 1) }],
    ["writes NaN at 1", PICKS, { write: (view, _, out) => Reflect.set(out, 1, view.typo) }],
    ["progress is undefined", PICKS, { progress: (view) => view.typo }],
    ["encoding.shape.1 must be", PICKS, { shape: [2, 0] }],
  ])("finds: %s", (message, ...given) => {
    expect(check(market, ...given)).toThrow(message);
  });

  test("finds a missing choice of one item", () => {
    const game = gameOf({ play: () => ({ card: oneOf(["QS", "2C"]) }) });
    expect(check(game, ["play card=QS"])).toThrow('lack "play card=2C", which is legal');
  });
});
