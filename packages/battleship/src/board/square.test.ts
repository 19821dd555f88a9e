import { expect, test } from "vitest";
import { failure } from "../games.fixture";
import { Square, SquareStatus } from "../index";

test("R15: there are four statuses, each with a character of its own", () => {
  const drawn = Object.values(SquareStatus).map((status) => [status.name, status.getCharacter()]);
  expect(drawn).toEqual([
    ["empty", "·"],
    ["ship", "■"],
    ["hit", "✕"],
    ["missed", "○"],
  ]);
});

test("R14: a square has a position and a status, and gives the status's symbol", () => {
  const square = new Square(3, 25);
  expect([square.x, square.y, square.status, square.symbol]).toEqual([
    3,
    25,
    SquareStatus.Empty,
    "·",
  ]);
  square.occupy();
  expect([square.status, square.symbol]).toEqual([SquareStatus.Ship, "■"]);
  expect([square.strike(), square.status, square.symbol]).toEqual([true, SquareStatus.Hit, "✕"]);
});

test("a shot at water is a miss, however often it is fired", () => {
  const square = new Square(0, 0);
  expect([square.strike(), square.strike(), square.symbol]).toEqual([false, false, "○"]);
});

test.each([-1, 26, 1.5, Number.NaN, "1", null])("a square refuses the coordinate %s", (wrong) => {
  expect(() => new Square(wrong, 0)).toThrow(failure("bad-action"));
  expect(() => new Square(0, wrong)).toThrow(/^y must be a whole number from 0 to 25/);
});
