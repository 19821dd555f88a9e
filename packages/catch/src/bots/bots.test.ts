import { createRng, Session } from "@games/core";
import { describe, expect, test } from "vitest";
import { duel, played, start } from "../game.fixture";
import { type CatchSetup, catchBots, catchRules } from "../index";

type Level = keyof typeof catchBots;
const LEVELS = ["easy", "normal", "hard"] as const;

/** Every answer that red's bot gives in a position, over several seeds. */
function answers(level: Level, options: CatchSetup, ...ticks: string[]): string[] {
  const { steps, options: full } = played(options, ...ticks).session.record();
  const chosen = Array.from({ length: 20 }, (_, seed) => {
    const session = new Session(catchRules, { seed, options: full });
    for (const actions of steps) session.step(...actions);
    return catchBots[level]().choose(session.turn(0));
  });
  return [...new Set(chosen)].sort();
}

/** How many games the first level wins, half of them from each corner. */
function wins(level: Level, rival: Level, games: number, options = {}, inTurns = false): number {
  let won = 0;
  for (let seed = 0; seed < games; seed++) {
    const bots = [catchBots[level](), catchBots[rival]()];
    const seat = seed % 2;
    if (seat === 1) bots.reverse();
    if (duel(bots, seed, options, inTurns).winner === seat) won++;
  }
  return won;
}

describe.each(LEVELS)("%s", (level) => {
  test("takes the one step that a fragile worm survives", () => {
    const options = { fragile: true, start: start("5,4 4,4 4,5 4,6 5,6 5,7 5,8", "0,20") };
    expect(answers(level, options, "down none")).toEqual(["right"]);
  });

  test("pushes at the wall when a gliding, fragile worm has no safe step", () => {
    const options = { fragile: true, start: start("1,0 1,1 0,1 0,2 0,3", "20,20") };
    expect(["left", "up"]).toEqual(expect.arrayContaining(answers(level, options, "left none")));
  });

  test("answers the same whether or not it played the earlier ticks", () => {
    const session = new Session(catchRules, { seed: 5, options: { size: 12, hidden: 10 } });
    const veteran = catchBots[level]();
    while (!session.outcome) {
      const action = veteran.choose(session.turn(0));
      expect(catchBots[level]().choose(session.turn(0))).toBe(action);
      session.step(action, catchBots.normal().choose(session.turn(1)));
    }
  });
});

test("easy wanders: it mostly goes straight on, and never turns back", () => {
  const { session } = played({ start: start("9,9 8,9", "20,20") }, "right none");
  const turn = {
    seat: 0,
    view: () => session.view(0),
    legalActions: () => session.legalActions(0),
    rng: createRng(1),
  };
  const chosen = Array.from({ length: 300 }, () => catchBots.easy().choose(turn));
  expect(new Set(chosen)).toEqual(new Set(["down", "right", "up"]));
  expect(chosen.filter((action) => action === "right").length).toBeGreaterThan(200);
});

test("normal heads for the nearest segment", () => {
  expect(answers("normal", { start: start("5,5", "5,12 5,11 5,10") })).toEqual(["down"]);
});

test.each([
  [0, true],
  [1, false],
] as const)(
  "hard meets a rival head on only with the right of way (holder %i)",
  (rightOfWay, meets) => {
    const options = { rightOfWay, start: start("10,10 9,10", "12,10 13,10") };
    expect(answers("hard", options).includes("right")).toBe(meets);
  },
);

test("hard cuts off a body that cannot get away, without the right of way", () => {
  const worms = start("10,8", "13,10 12,10 11,10 10,10 9,10 8,10 7,10");
  expect(answers("hard", { rightOfWay: 1, start: worms })).toEqual(["down"]);
});

test("hard plays with the longest worms", () => {
  const coil = (top: number) =>
    Array.from({ length: 1000 }, (_, index) => {
      const row = Math.floor(index / 100);
      return { x: row % 2 ? 99 - (index % 100) : index % 100, y: top + row };
    });
  const bots = [catchBots.hard(), catchBots.easy()];
  const outcome = duel(bots, 1, { size: 100, start: [coil(0).reverse(), coil(20).reverse()] });
  expect(outcome).toEqual({ winner: 0, reason: "caught" });
});

// The benchmark has the rates, over many games.
test.each<[string, CatchSetup, boolean?]>([
  ["the usual options", {}],
  ["fragile worms", { fragile: true }],
  ["hidden squares", { hidden: 10 }],
  ["no glide", { glide: false }],
  ["one mover at a time", { glide: false }, true],
  ["the smallest board", { size: 6 }],
  ["fragile worms on the smallest board", { size: 6, fragile: true }],
  ["an odd size", { size: 11 }],
  ["the largest board", { size: 100 }],
])("hard beats the other bots from both corners with %s", (_, options, inTurns) => {
  expect(wins("hard", "normal", 2, options, inTurns)).toBe(2);
  expect(wins("hard", "easy", 2, options, inTurns)).toBe(2);
});

test.each([{}, { fragile: true, hidden: 10 }, { glide: false }])(
  "hard catches a worm that never moves: %j",
  (options) => {
    const idle = { choose: () => "none" as const };
    expect(duel([idle, catchBots.hard()], 1, options)).toEqual({ winner: 1, reason: "caught" });
  },
);

test("normal beats easy", () => {
  expect(wins("normal", "easy", 20)).toBeGreaterThanOrEqual(14);
});
