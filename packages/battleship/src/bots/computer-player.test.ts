import { describe, expect, test } from "vitest";
import { choices, failure, many, played } from "../games.fixture";
import { battleshipBots, battleshipModes, battleshipPresets, ComputerPlayer } from "../index";
import { pointOf } from "../model.fixture";

const { easy, normal, hard } = battleshipBots;
const colourOf = (cell) => (pointOf(cell)[0] + pointOf(cell)[1]) % 2;

test("R7: every bot extends ComputerPlayer, and Easy fires at any square that is left", () => {
  for (const create of Object.values(battleshipBots))
    expect(create()).toBeInstanceOf(ComputerPlayer);
  expect(choices(easy(), { width: 3, height: 2, fleet: [2] }, ["A1 across"], ["A1", "C2"])).toEqual(
    ["A2", "B1", "B2", "C1"],
  );
});

describe.each(["normal", "hard"])("R8: %s", (name) => {
  const aims = (shots) =>
    choices(battleshipBots[name](), { fleet: [4, 2] }, ["C5 across", "J1 down"], shots);

  test("R8: probes the neighbours of a hit", () => {
    expect(aims(["D5"])).toEqual(["C5", "D4", "D6", "E5"]);
    expect(aims(["D5", "D4"])).toEqual(["C5", "D6", "E5"]);
    expect(aims(["J1"])).toEqual(["I1", "J2"]);
  });

  test("R8: follows the ship's direction", () => {
    expect(aims(["D5", "E5"])).toEqual(["F5"]);
    expect(aims(["E5", "D5"])).toEqual(["C5"]);
  });

  test("R8: turns back when it can go no further, and keeps on until the ship sinks", () => {
    expect(aims(["E5", "F5", "G5"])).toEqual(["D5"]);
    expect(aims(["E5", "F5", "G5", "D5"])).toEqual(["C5"]);
  });
});

test("R8: Normal skips the squares around a sunk ship", () => {
  const options = { width: 4, height: 3, fleet: [2, 1] };
  expect(choices(normal(), options, ["A1 across", "D3 across"], ["A1", "B1"])).toEqual([
    "A3",
    "B3",
    "C3",
    "D1",
    "D2",
    "D3",
  ]);
});

test("where ships may touch, the squares around them come last, for Hard within each colour", () => {
  const options = { width: 3, height: 3, fleet: [1, 1], touching: true };
  const aims = (bot, shots) => choices(bot, options, ["A1 across", "B1 across"], ["A1", ...shots]);
  expect(aims(normal(), ["A3", "B3", "C3", "C1"])).toEqual(["C2"]);
  expect(aims(normal(), ["A3", "B3", "C3", "C1", "C2"])).toEqual(["A2", "B1", "B2"]);
  expect(aims(hard(), ["A3", "C3"])).toEqual(["C1"]);
  expect(aims(hard(), ["A3", "C3", "C1"])).toEqual(["B2"]);
  expect(aims(hard(), ["A3", "C3", "C1", "B2"])).toEqual(["B3", "C2"]);
});

test("R9: Hard hunts on one colour, and on the other only when that is used up", () => {
  const aims = (bot, shots) =>
    choices(bot, { width: 3, height: 3, fleet: [1] }, ["B1 across"], shots);
  expect(aims(hard(), ["A1"])).toEqual(["A3", "B2", "C1", "C3"]);
  expect(new Set(aims(normal(), ["A1"]).map(colourOf)).size).toBe(2);
  expect(aims(hard(), ["A1", "A3", "B2", "C1", "C3"])).toEqual(["A2", "B1", "B3", "C2"]);
});

const BOARDS = [
  ...Object.values(battleshipPresets),
  { width: 2, height: 2, fleet: [1] },
  { width: 26, height: 2, fleet: [26, 7, 2], touching: true },
  { width: 3, height: 26, fleet: [9, 4, 1] },
  { width: 6, height: 6, fleet: [5, 4, 3, 3, 2, 2, 1, 1], touching: true },
  { width: 5, height: 5, fleet: many(6, 1) },
];

describe.each(Object.keys(battleshipBots))("%s", (name) => {
  test.each(battleshipModes)("finishes every board and fleet in %s", (mode) => {
    const bot = battleshipBots[name]();
    for (const board of BOARDS) {
      expect(played(bot, { ...board, mode }, name + mode).outcome.reason).toBe("sunk");
    }
  });

  test("refuses to move when the game is over", () => {
    const turn = played(easy(), { width: 2, height: 2, fleet: [1] }, 1).turn(0);
    expect(() => battleshipBots[name]().choose(turn)).toThrow(failure("game-over"));
  });
});

test("each bot wins in fewer shots than the one before", { tags: "slow" }, () => {
  const means = Object.values(battleshipBots).map((create) => {
    const bot = create();
    const views = Array.from({ length: 80 }, (_, seed) =>
      played(bot, { preset: "classic" }, seed).view(null),
    );
    return views.reduce((sum, { shots }) => sum + shots[0].length, 0) / views.length;
  });
  expect(means).toEqual(means.toSorted((a, b) => b - a));
});
