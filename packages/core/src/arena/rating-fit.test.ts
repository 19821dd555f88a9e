import { expect, test } from "vitest";
import { shuffle } from "../random/chance";
import { createRng } from "../random/rng";
import { RatingFit } from "./rating-fit";

function rate(count, games) {
  const fit = new RatingFit(count);
  for (const [times, places] of games) for (let game = 0; game < times; game++) fit.add(places);
  return fit.ratings();
}

test.each([
  [75, 0, 25],
  [10, 30, 20],
  [100, 0, 0],
  [0, 0, 50_000],
  [0, 0, 0],
])("+%d =%d -%d gives the closed form for two players", (wins, draws, losses) => {
  const games = wins + draws + losses + 1;
  const share = (wins + (draws + 1) / 2) / games;
  const gap = 400 * Math.log10(share / (1 - share));
  const margin = (1.959964 * 400) / Math.LN10 / Math.sqrt(games * share * (1 - share));
  const expected = (elo) => ({
    elo: expect.closeTo(elo, 3),
    margin: expect.closeTo(margin / 2, 3),
  });
  const results = [
    [wins, [[0], [1]]],
    [draws, [[0, 1]]],
    [losses, [[1], [0]]],
  ];
  expect(rate(2, results)).toEqual([expected(gap / 2), expected(-gap / 2)]);
});

// A performance is the strength plus Gumbel noise, under which 400 points are odds of ten to one.
test.each([
  ["two seats", 2, (order) => order.map((player) => [player])],
  ["whole rankings of four", 4, (order) => order.map((player) => [player])],
  ["only the winner of three", 3, ([winner, ...rest]) => [[winner], rest]],
])(
  "with %s, the fit is unbiased and 19 in 20 intervals hold the truth",
  { tags: "slow" },
  (_, seats, tell) => {
    const truth = [150, 60, -40, -50, -120];
    const rng = createRng(1);
    const trials = 300;
    const errors = truth.map(() => 0);
    let held = 0;
    for (let trial = 0; trial < trials; trial++) {
      const fit = new RatingFit(truth.length);
      for (let game = 0; game < 300; game++) {
        const shown = truth.map(
          (elo) => (elo * Math.LN10) / 400 - Math.log(-Math.log(rng.float())),
        );
        const seated = shuffle([...truth.keys()], rng).slice(0, seats);
        fit.add(tell(seated.sort((a, b) => shown[b] - shown[a])));
      }
      for (const [player, { elo, margin }] of fit.ratings().entries()) {
        errors[player] += (elo - truth[player]) / trials;
        if (Math.abs(elo - truth[player]) <= margin) held++;
      }
    }
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(7);
    expect(Math.abs(held / (trials * truth.length) - 0.95)).toBeLessThan(0.02);
  },
);

test("second place counts, though neither ever wins", () => {
  const [, second, third] = rate(3, [[50, [[0], [1], [2]]]]);
  expect(second.elo - second.margin).toBeGreaterThan(third.elo + third.margin);
});

test("a long ladder of perfect scores stays finite and in order", () => {
  const ladder = Array.from({ length: 20 }, (_, player) => [player]);
  const ratings = rate(20, [[2000, ladder]]);
  for (const [player, { elo, margin }] of ratings.entries()) {
    expect(Number.isFinite(elo + margin)).toBe(true);
    expect(elo).toBeGreaterThan(ratings[player + 1]?.elo ?? -Infinity);
  }
});
