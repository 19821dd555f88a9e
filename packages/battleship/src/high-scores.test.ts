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
    format: 2,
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

test("a table ranks a game once, however well it is played again", () => {
  const all = withAll([score("a", 50, { gameId: "7" }), score("b", 60), score("c", 60)]);
  expect(all.scores).toHaveLength(3);
  expect(addScore(all, score("again", 17, { gameId: "7" }))).toEqual({
    highScores: all,
    rank: null,
  });
  expect(addScore(all, score("other game", 17, { gameId: "8" })).rank).toBe(1);
  expect(addScore(all, score("other table", 17, { gameId: "7", mode: "salvo" })).rank).toBe(1);
});

test("scores of format 1 are all kept, in format 2", () => {
  const stored = JSON.parse(
    '{"format":1,"scores":[{"name":"Zoë","shots":44,"preset":"classic","mode":"turns"}]}',
  );
  const plain = addScore(stored, score("a", 50, { hints: false, chosenSeed: false })).highScores;
  expect(plain).toStrictEqual({ format: 2, scores: [...stored.scores, score("a", 50)] });
  const marked = score("b", 40, { gameId: "", hints: true, chosenSeed: true });
  const { highScores, rank } = addScore(plain, marked);
  expect(rank).toBe(1);
  expect(readHighScores(JSON.parse(JSON.stringify(highScores)))).toStrictEqual({
    format: 2,
    scores: [...plain.scores, marked],
  });
});

test("only a finished game on a preset's board has a score", () => {
  const view = played(battleshipBots.hard(), { preset: "classic", mode: "streak" }, 1).view(null);
  const shots = view.shots[view.outcome.winner].length;
  expect(scoreOf(view, "Red")).toEqual(score("Red", shots, { mode: "streak" }));
  expect(scoreOf(view, "Red", { gameId: "1", hints: true })).toEqual(
    score("Red", shots, { mode: "streak", gameId: "1", hints: true }),
  );
  expect(scoreOf(played(battleshipBots.hard(), { width: 9 }, 1).view(null), "Red")).toBeNull();
  expect(scoreOf(started({}, ["auto"]).view(null), "Red")).toBeNull();
});

test.each([
  [{ format: 3, tables: {} }, "format"],
  [{ format: 2, scores: [score("a", 40, { hints: "yes" })] }, "scores.0.hints"],
  [{ format: 2, scores: [score("a", 40, { gameId: 7 })] }, "scores.0.gameId"],
  [{ scores: [] }, "format"],
  [{ format: 1 }, "scores"],
  [{ format: 1, scores: [score("", 40)] }, "scores.0.name"],
  [{ format: 1, scores: [score("a", "40")] }, "scores.0.shots"],
  [{ format: 1, scores: [score("a", 40, { mode: "blitz" })] }, "scores.0.mode"],
])("stored scores %j are refused at %s", (data, path) => {
  expect(() => readHighScores(data)).toThrow(failure("bad-record", { path }));
});
