import { Session } from "@games/core";
import { checkRuleset } from "@games/core/testing";
import { expect, test } from "vitest";
import { moonchessEncoding } from "./encoding";
import { moonchessGame } from "./index";

test("each side has its own pieces first, and then its seat, the clock and the repeats", () => {
  const options = { fen: "k3m/5/5/5/1S2K w - - 6 9" };
  const session = new Session(moonchessGame.rules, { options });
  const planes = (seat) => {
    const out = new Float32Array(225);
    moonchessEncoding().write(session.view(seat), seat, out);
    const ones = [...out.keys()].filter((at) => at < 150 && out[at] === 1);
    return [ones.map((at) => [Math.floor(at / 25), at % 25]), out[150], out[199], out[224]];
  };
  for (const move of ["b1b2", "a5a4", "b2b1"]) session.step(move);
  expect(planes(0)[3]).toBe(0);
  session.step("a4a5");
  const clock = Math.fround(10 / 50);
  expect(planes(0).flat(2)).toEqual([0, 24, 1, 21, 3, 0, 5, 4, 0, clock, 0.5]);
  expect(planes(1).flat(2)).toEqual([0, 0, 2, 4, 3, 24, 4, 21, 1, clock, 0.5]);
});

test.each(["moonchess", "nova"])("the 320 actions reach every move of %s", (variant) => {
  // A queen has 200 straight moves on 25 squares, and 120 diagonal ones.
  expect(moonchessEncoding().actions).toHaveLength(320);
  checkRuleset(
    { ...moonchessGame, encoding: moonchessEncoding },
    { games: 1, options: { variant } },
  );
});
