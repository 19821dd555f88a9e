import { expect, test } from "vitest";
import { failure } from "../games.fixture";
import { battleshipRules, makeCell, parseCell } from "../index";
import { nameOf } from "../model.fixture";

const { parseAction } = battleshipRules;

test.each([
  [
    "B7",
    [
      "B7",
      "b7",
      "B 7",
      "b-7",
      "b,7",
      "b, 7",
      "7b",
      "7 B",
      "B07",
      " b7\r\n",
      "Ｂ７",
      "b–7",
      "\ufeffb\u00a07",
    ],
  ],
  ["J10", ["j10", "10j", "J010"]],
  ["D7 down", ["D7 down", "d7 d", "d7d", "7d V", "D-7, vertical"]],
  ["A1 across", ["A1  ACROSS", "a1a", "a1 h", "1a right", "a 1 horizontal"]],
  ["auto", ["auto", " AUTO "]],
])("%s may be typed in many ways", (action, spellings) => {
  expect(spellings.map(parseAction)).toEqual(spellings.map(() => action));
});

test.each([
  "",
  "B",
  "7",
  "B0",
  "B27",
  "AA1",
  "B7.5",
  "B1 0",
  "B7 up",
  "B7 C8",
  "Ä1",
  `${" ".repeat(200)}B7`,
  null,
  7,
])("%j is no action", (text) => {
  expect(() => parseAction(text)).toThrow(
    failure("bad-action", { message: expect.stringContaining('such as "B7"') }),
  );
});

test("every square's name and position lead to each other", () => {
  const points = Array.from({ length: 676 }, (_, index) => ({
    x: index % 26,
    y: Math.floor(index / 26),
  }));
  const names = points.map(({ x, y }) => nameOf(x, y));
  expect(points.map(({ x, y }) => makeCell(x, y))).toEqual(names);
  expect(names.map(parseCell)).toEqual(points);
  expect(() => makeCell(26, 0)).toThrow(failure("bad-action"));
  expect(() => parseCell("A1 down")).toThrow(failure("bad-action"));
});
