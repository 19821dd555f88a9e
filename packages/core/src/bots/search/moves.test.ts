import { describe, expect, test } from "vitest";
import { defineGame, integer, oneOf, Session, someOf } from "../../index";
import { createMctsBot } from "../mcts-bot";

/** What the search plays at the start, in each of a few seeded games. */
function choices(game, { seat = 0, ...settings } = {}) {
  const bot = createMctsBot(game.rules, settings);
  return [1, 2, 3].map((seed) =>
    game.moveOf(bot.choose(new Session(game.rules, { seed }).turn(seat))),
  );
}
const names = (game, settings) => choices(game, settings).map(({ move }) => move);
const thrice = (value) => [value, value, value];

/** A game whose state is its list of moves. Each seat holds one of a million secrets if it `isSecret`. */
function gameOf({ seats = 1, active = () => 0, moves, outcome, isSecret = false }) {
  const secrets = (rng) => Array.from({ length: seats }, () => rng.int(isSecret ? 1e6 : 1));
  const entries = Object.entries(moves).map(([move, rules]) => [
    move,
    {
      ...(typeof rules === "function" ? { args: rules } : rules),
      play: (s, args, { seat }) => void s.path.push({ move, seat, ...args }),
    },
  ]);
  return defineGame({
    id: "path",
    seats,
    setup: ({ rng }) => ({ path: [], secrets: secrets(rng) }),
    active: ({ path }) => active(path),
    moves: () => Object.fromEntries(entries),
    outcome({ path }) {
      const ending = path.length > 0 && outcome(...path);
      return ending ? { reason: "end", ...ending } : null;
    },
    view: ({ path, secrets }, seat) => ({
      path,
      secret: isSecret ? (secrets[seat] ?? null) : null,
    }),
    imagine: ({ path }, rng) => ({ path, secrets: secrets(rng) }),
  });
}
const first = ({ path }) => path.length === 0 && {};
const later = ({ path }) => path.length > 0 && {};
const scoring = (score) => ({ winners: [0], scores: [score] });

test.each([
  ["stops once one action is clearly the best", 1, (tries) => tries < 200],
  ["goes on while two actions are level", 0, (tries) => tries >= 1000],
])("among many secrets, it %s", (_, gain, isFit) => {
  let tries = 0;
  const game = gameOf({
    isSecret: true,
    moves: { good: first, bad: first },
    outcome({ move }) {
      tries++;
      return scoring(move === "good" ? gain : 0);
    },
  });
  const action = createMctsBot(game.rules).choose(new Session(game.rules, { seed: 1 }).turn(0));
  expect(tries).toSatisfy(isFit);
  if (gain > 0) expect(action).toBe("good");
});

describe("a large prompt", () => {
  test("it closes in on a price that the sample lacks, and keeps to the move's check", () => {
    const game = gameOf({
      moves: {
        bid: {
          args: () => ({ price: integer(0, 1_000_000) }),
          check: (_, { price }) => price % 2 === 1 && "Even prices only.",
        },
      },
      outcome: ({ price }) => scoring(-Math.abs(price - 654_321)),
    });
    for (const { args } of choices(game)) {
      expect(Math.abs(args.price - 654_321)).toBeLessThan(1000);
      expect(args.price % 2).toBe(0);
    }
  });

  test.each([
    ["3 of 13, which are all listed", 13, 3],
    ["4 of 20, which are not", 20, 4],
  ])("it takes the best %s", (_, count, size) => {
    const items = [...Array(count).keys()];
    const game = gameOf({
      moves: { take: () => ({ items: someOf(items, size) }) },
      outcome: (taken) => scoring(taken.items.reduce((sum, item) => sum + item)),
    });
    const taken = choices(game, { iterations: 1500 }).map(({ args }) => args.items);
    expect(taken).toEqual(thrice(items.slice(-size)));
  });

  test("it asks nearly as much as the buyer will pay", () => {
    const game = gameOf({
      seats: 2,
      active: (path) => path.length,
      moves: { ask: (s) => first(s) && { price: integer(1, 60) }, buy: later, refuse: later },
      outcome: ({ price }, reply) =>
        reply && { winners: [], scores: reply.move === "buy" ? [price, 40 - price] : [0, 0] },
    });
    for (const { args } of choices(game)) {
      expect(args.price).toBeGreaterThan(20);
      expect(args.price).toBeLessThanOrEqual(40);
    }
  });

  test.each([{ iterations: 1 }, { iterations: 7 }, { milliseconds: 1 }])(
    "it makes a legal move with %o",
    (settings) => {
      const game = gameOf({
        moves: { bid: () => ({ price: integer(5, 1e9) }) },
        outcome: () => scoring(1),
      });
      for (const { args } of choices(game, settings)) expect(args.price).toBeGreaterThan(4);
    },
  );
});

describe.each([false, true])("with many secrets: %s", (isSecret) => {
  const settings = { iterations: 400 };

  test("it trusts a partner to win for the team, and not a rival", () => {
    const passingTo = (seat) =>
      gameOf({
        isSecret,
        seats: 4,
        active: (path) => (path.length > 0 ? seat : 0),
        moves: { draw: first, pass: first, even: later, odd: later },
        outcome: ({ move }, reply) =>
          move === "draw"
            ? { winners: [] }
            : reply && { winners: reply.move === "even" ? [0, 2] : [1, 3] },
      });
    expect(names(passingTo(2), settings)).toEqual(thrice("pass"));
    expect(names(passingTo(1), settings)).toEqual(thrice("draw"));
  });

  test("in a co-operative game, it opens the only door that the others can get through", () => {
    const game = gameOf({
      isSecret,
      seats: 3,
      active: (path) => path.length,
      moves: { open: () => ({ door: oneOf([..."abc"]) }) },
      outcome: (...path) =>
        path.length === 3 && {
          winners: path.map(({ door }) => door).join("") === "bca" ? [0, 1, 2] : [],
        },
    });
    expect(choices(game, settings).map(({ args }) => args.door)).toEqual(thrice("b"));
  });

  test("in a race it grabs a prize, and waits for another to grab a hot coal", () => {
    const race = (worth) =>
      gameOf({
        isSecret,
        seats: 3,
        active: () => ({ any: [0, 1, 2] }),
        moves: { grab: () => ({}) },
        outcome: ({ seat }) => ({
          winners: [],
          scores: [0, 1, 2].map((one) => (one === seat ? worth : 0)),
        }),
      });
    expect(names(race(1), { ...settings, seat: 1 })).toEqual(thrice("grab"));
    expect(names(race(-1), { ...settings, seat: 1 })).toEqual(thrice("wait"));
  });
});

test("in a game of many hands, it learns what a point is worth, and stops at the next deal", () => {
  // The end lies beyond the horizon, and the luck of the other hands dwarfs the point.
  let steps = 0;
  const dealt = (rng) => [rng.int(1e6), rng.int(1e6)];
  const game = defineGame({
    id: "hands",
    seats: 2,
    setup: ({ rng }) => ({ hand: 0, totals: [0, 0], cards: dealt(rng) }),
    active: ({ hand }) => hand % 2,
    moves: (move) => ({
      take: move({
        args: () => ({ points: oneOf([0, 1]) }),
        play(s, { points }, { seat, rng }) {
          steps++;
          s.totals[seat] += points;
          Object.assign(s, { hand: s.hand + 1, cards: dealt(rng) });
        },
      }),
    }),
    outcome: ({ hand, totals }) =>
      hand < 330 ? null : { winners: [], reason: "end", scores: totals },
    view: ({ cards, ...open }, seat) => ({ ...open, card: cards[seat] ?? null }),
    imagine: ({ hand, totals }, rng) => ({ hand, totals, cards: dealt(rng) }),
  });
  expect(choices(game).map(({ args }) => args.points)).toEqual(thrice(1));
  expect(steps / 3).toBeLessThan(50 * 330);
});
