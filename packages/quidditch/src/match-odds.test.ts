import { createRng } from "@games/core";
import { expect, test } from "vitest";
import fixture from "./fixtures/odds.json";
import { Match, type MatchOdds, matchOdds, type QuidditchSetup, type Roster } from "./index";
import { certain, tolerance } from "./script.fixture";

const cases = fixture.cases as unknown as {
  name: string;
  options: QuidditchSetup;
  odds: MatchOdds;
}[];

function expectOdds(actual: MatchOdds, expected: MatchOdds) {
  for (const key of ["home", "away", "draw", "meanRounds"] as const) {
    expect(Math.abs(actual[key] - expected[key]), key).toBeLessThan(1e-9);
  }
}

/** Scores with exactly this chance in each round. */
function scorer(goal: number, snitch: number): Roster {
  return { ...certain({ goal: true }), keeper: { chance: goal }, seeker: { chance: snitch } };
}

test.each(cases)("the odds are exact: $name", ({ options, odds }) => {
  expectOdds(matchOdds(options), odds);
});

test.each(cases)(
  "played matches fit the odds: $name",
  { tags: "slow" },
  ({ name, options, odds }) => {
    const rng = createRng(name);
    const matches = Math.min(6000, Math.round(150_000 / odds.meanRounds));
    const start = new Match(options);
    const results = Array.from({ length: matches }, () => start.clone().start(rng));
    for (const [key, winner] of [
      ["home", 0],
      ["away", 1],
      ["draw", null],
    ] as const) {
      const share = results.filter((result) => result.winner === winner).length / matches;
      expect(Math.abs(share - odds[key]), key).toBeLessThan(tolerance(odds[key], matches));
    }
    // A match's length is geometric, cut short, so its deviation is below its mean.
    const mean = results.reduce((sum, result) => sum + result.round, 0) / matches;
    expect(Math.abs(mean / odds.meanRounds - 1)).toBeLessThan(4 / Math.sqrt(matches));
  },
);

test("10,000 rounds without a snitch match the binomial formula", () => {
  // With even chances, a draw is 10,000 heads in 20,000 tosses.
  let draw = 1;
  for (let n = 1; n <= 10_000; n++) draw *= (2 * n - 1) / (2 * n);
  const win = (1 - draw) / 2;
  const odds = matchOdds({ rounds: 10_000, home: scorer(0.5, 0), away: scorer(0.5, 0) });
  expectOdds(odds, { home: win, away: win, draw, meanRounds: 10_000 });
});

test.each([1e-17, 1e-12, 1e-9, 1e-7, 1e-5, 1e-4, 1e-3])(
  "10,000 rounds with a snitch chance of %d match the geometric formula",
  (chance) => {
    const found = -Math.expm1(10_000 * Math.log1p(-chance));
    const odds = matchOdds({ rounds: 10_000, home: scorer(1, 0), away: scorer(0, chance) });
    expectOdds(odds, { home: 1 - found, away: found, draw: 0, meanRounds: found / chance });
  },
);

test("certain results are exactly 0 and 1", () => {
  const odds = matchOdds({ rounds: 10_000, home: certain({}), away: certain({ goal: true }) });
  expect(odds).toEqual({ home: 0, away: 1, draw: 0, meanRounds: 10_000 });
});

test("the options are checked, and may be left out", () => {
  expect(matchOdds()).toEqual(matchOdds({ rounds: 100 }));
  expect(() => matchOdds({ rounds: 10_001 })).toThrow(
    "rounds must be a whole number from 1 to 10000",
  );
});
