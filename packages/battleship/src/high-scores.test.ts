import { expect, test } from "vitest";
import { failure, played, started } from "./games.fixture";
import { addScore, battleshipBots, rankScores, readHighScores, scoreOf } from "./index";

const score = (name, shots, more) => ({ name, shots, preset: "classic", mode: "turns", ...more });
const withAll = (scores) =>
  scores.reduce((all, next) => addScore(all, next).highScores, readHighScores());

test("each preset and mode has a table, by fewest shots and then by age", () => {
  const all = withAll([
    score("a", 50),
    score("b", 40),
    score("c", 50),
    score("d", 20, { mode: "salvo" }),
    score("e", 20, { preset: "standard" }),
  ]);
  const names = (preset, mode) =>
    rankScores(all, preset, mode)
      .map(({ name }) => name)
      .join("");
  expect([
    names("classic", "turns"),
    names("classic", "salvo"),
    names("sea-battle", "turns"),
  ]).toEqual(["bac", "d", ""]);
  expect(addScore(all, score("f", 50)).rank).toBe(4);
  expect(all.scores).toHaveLength(5);
  expect(readHighScores(JSON.parse(JSON.stringify(all)))).toEqual(all);
});

test("a table keeps its best 100", () => {
  const full = {
    format: 1,
    scores: Array.from({ length: 100 }, (_, index) => score(`p${index}`, 50)),
  };
  expect(addScore(full, score("late", 50))).toEqual({ highScores: full, rank: null });
  const { highScores, rank } = addScore(full, score("better", 49));
  expect([
    rank,
    highScores.scores.length,
    rankScores(highScores, "classic", "turns").at(-1).name,
  ]).toEqual([1, 100, "p98"]);
});

test("only a finished game on a preset's board has a score", () => {
  const view = played(battleshipBots.hard(), { preset: "classic", mode: "streak" }, 1).view(null);
  const shots = view.shots[view.outcome.winner].length;
  expect(scoreOf(view, "Red")).toEqual(score("Red", shots, { mode: "streak" }));
  expect(scoreOf(played(battleshipBots.hard(), { width: 9 }, 1).view(null), "Red")).toBeNull();
  expect(scoreOf(started({}, ["auto"]).view(null), "Red")).toBeNull();
});

test.each([
  [{ format: 2, tables: {} }, "format"],
  [{ scores: [] }, "format"],
  [{ format: 1 }, "scores"],
  [{ format: 1, scores: [score("", 40)] }, "scores.0.name"],
  [{ format: 1, scores: [score("a", "40")] }, "scores.0.shots"],
  [{ format: 1, scores: [score("a", 40, { mode: "blitz" })] }, "scores.0.mode"],
])("stored scores %j are refused at %s", (data, path) => {
  expect(() => readHighScores(data)).toThrow(failure("bad-record", { path }));
});
