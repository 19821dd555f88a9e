import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { GameError, isGameError } from "./game-error";
import { InputReader } from "./input-reader";
import { thrownBy } from "./vault.fixture";

function read(input) {
  const { size, team } = new InputReader(input).fields(["size", "team"]);
  const { chances } = team.fields(["chances"]);
  return {
    size: size.integer(0, 9, 5),
    chances: chances.list(1, 2, [undefined]).map((chance) => chance.number(0, 1, 0.5)),
  };
}

test("defaults fill whatever is left out", () => {
  expect(read(undefined)).toEqual({ size: 5, chances: [0.5] });
  expect(read({ size: -0, team: { chances: [1, undefined] } })).toEqual({
    size: 0,
    chances: [1, 0.5],
  });
});

test("objects without a prototype or from another realm are plain", () => {
  expect(read(Object.assign(Object.create(null), { size: 1 })).size).toBe(1);
  expect(read(runInNewContext("({ size: 2 })")).size).toBe(2);
});

test.each([
  [{ size: null }, "size", "size must be a whole number from 0 to 9, not null."],
  [{ size: Number.NaN }, "size", "not NaN."],
  [{ size: 1.5 }, "size", "not 1.5."],
  [{ size: "5" }, "size", 'not "5".'],
  [{ size: 10 }, "size", "not 10."],
  [{ size: 1n }, "size", "not a bigint."],
  [{ sise: 1 }, "sise", 'Unknown key "sise". The keys are: size, team.'],
  [JSON.parse('{"__proto__":{}}'), "__proto__", 'Unknown key "__proto__"'],
  [{ team: { chances: [0, 2] } }, "team.chances.1", "team.chances.1 must be a number from 0 to 1"],
  [{ team: { chances: new Array(1e9) } }, "team.chances", "not a list of 1000000000."],
  [{ team: [] }, "team", "team must be an object"],
  [{ __proto__: { size: 1 } }, undefined, "The options must be an object"],
  [new Map(), undefined, "The options must be an object"],
  [null, undefined, "The options must be an object, not null."],
])("bad input %# is refused by name", (input, path, message) => {
  const error = thrownBy(() => read(input));
  expect([error.code, error.path]).toEqual(["bad-options", path]);
  expect(error.message).toContain(message);
});

test("a message shows a user's text short, and without control characters", () => {
  const { message } = thrownBy(() => read({ size: `\x1b[2J\n\x9b\u202e${"x".repeat(1e6)}` }));
  expect(message).toContain(String.raw`"\u001b[2J\n\u009b\u202exxx`);
  expect(message.length).toBeLessThan(120);
});

test("isGameError goes by the brand, not by the look", () => {
  expect(isGameError(new GameError("game-over", "Over."))).toBe(true);
  const lookalike = Object.assign(new Error(), { name: "GameError", code: "game-over" });
  expect([lookalike, null, "GameError"].map(isGameError)).toEqual([false, false, false]);
});
