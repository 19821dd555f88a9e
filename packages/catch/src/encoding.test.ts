import { Session } from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { expect, test } from "vitest";
import { catchEncoding } from "./encoding";
import { catchGame } from "./index";

test("each worm sees itself first, and a heading into the wall marks nothing", () => {
  const start = [
    [
      { x: 1, y: 1 },
      { x: 0, y: 1 },
    ],
    [{ x: 5, y: 4 }],
  ];
  const options = { size: 6, start, rightOfWay: 0, maxTicks: 4 };
  const session = new Session(catchGame.rules, { options });
  session.step("down", "right");
  const planes = (seat) => {
    const out = new Float32Array(8 * 36);
    catchEncoding(session.options).write(session.view(seat), seat, out);
    const marks = [0, 1, 2, 3, 4, 5].map((plane) =>
      Object.fromEntries(
        [...out.subarray(plane * 36, plane * 36 + 36).entries()].filter(([, value]) => value),
      ),
    );
    return [...marks, out[6 * 36], out.at(-1)];
  };
  const red = [{ 13: 1 }, { 13: 1, 7: 0.5 }, { 19: 1 }];
  const black = [{ 29: 1 }, { 29: 1 }, {}];
  expect(planes(0)).toEqual([...red, ...black, 7 / 8, 1 / 4]);
  expect(planes(1)).toEqual([...black, ...red, -7 / 8, 1 / 4]);
});

test("the kit finds nothing wrong with it", () => {
  const game = { ...catchGame, encoding: catchEncoding };
  const options = { size: 6, hidden: 3, maxTicks: 30 };
  expect(() => checkRuleset(game, { games: 1, options })).not.toThrow();
});
