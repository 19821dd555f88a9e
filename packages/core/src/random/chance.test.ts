import { expect, test } from "vitest";
import { pick, shuffle } from "./chance";
import { createRng } from "./rng";

const scripted = (...draws) => ({ int: () => draws.shift() });

test("shuffle reaches each order by exactly one run of draws, and leaves its list alone", () => {
  const items = Object.freeze(["a", "b", "c", "d"]);
  const orders = new Set();
  for (let run = 0; run < 24; run++) {
    orders.add(shuffle(items, scripted(run % 4, (run >> 2) % 3, Math.floor(run / 12))).join(""));
  }
  expect(orders.size).toBe(24);
});

test("records depend on shuffle's draws: one for each place but the first, from the back", () => {
  const bounds = [];
  const rng = { int: (bound) => bounds.push(bound) * 0 };
  expect(shuffle(["a", "b", "c"], rng)).toEqual(["b", "c", "a"]);
  expect(bounds).toEqual([3, 2]);
  expect(shuffle([], rng)).toEqual([]);
});

test("pick takes the item that is drawn, and refuses an empty list", () => {
  expect(pick(["a", "b", "c"], scripted(2))).toBe("c");
  expect(() => pick([], createRng(1))).toThrow("The list to pick from is empty.");
});
