import { expect, test } from "vitest";
import { createRng } from "../rng";
import { rate } from "./elo";

test.each([
  [75, 25],
  [100, 0],
  [0, 10_000_000],
  [0, 0],
])("a score of %d to %d gives the closed form for two bots", (a, b) => {
  const games = a + b + 1;
  const share = (a + 0.5) / games;
  const gap = 400 * Math.log10(share / (1 - share));
  const margin = (1.959964 * 400) / Math.LN10 / Math.sqrt(games * share * (1 - share));
  const expected = (elo) => ({
    elo: expect.closeTo(elo, 3),
    margin: expect.closeTo(margin / 2, 3),
  });
  expect(
    rate([
      [0, a],
      [b, 0],
    ]),
  ).toEqual([expected(gap / 2), expected(-gap / 2)]);
});

test("about 95% of intervals hold the true rating", () => {
  const truth = [150, 20, -50, -120];
  const rng = createRng(1);
  let held = 0;
  for (let trial = 0; trial < 500; trial++) {
    const points = truth.map(() => truth.map(() => 0));
    for (let a = 0; a < 4; a++) {
      for (let b = 0; b < a; b++) {
        const chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
        for (let game = 0; game < 100; game++) points[a][b] += Number(rng.float() < chance);
        points[b][a] = 100 - points[a][b];
      }
    }
    held += rate(points).filter(
      ({ elo, margin }, bot) => Math.abs(elo - truth[bot]) <= margin,
    ).length;
  }
  expect(Math.abs(held / 2000 - 0.95)).toBeLessThan(0.02);
});

test("a long ladder of perfect scores stays finite and in order", () => {
  const bots = Array.from({ length: 20 }, (_, bot) => bot);
  const ratings = rate(bots.map((a) => bots.map((b) => (a < b ? 1_000_000 : 0))));
  for (const [bot, { elo, margin }] of ratings.entries()) {
    expect(Number.isFinite(elo + margin)).toBe(true);
    expect(elo).toBeGreaterThan(ratings[bot + 1]?.elo ?? -Infinity);
  }
});
