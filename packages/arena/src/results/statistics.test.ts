import { createRng } from "@games/core";
import { expect, test } from "vitest";
import { Mean } from "./mean";
import { logLikelihoodRatio, Sprt } from "./sprt";

// The logistic cases in app/tests/sprt_test.cpp of fastchess, github.com/Disservin/fastchess.
// The counts run from a loss to a win, of one game or of a pair.
test.each([
  [[21184, 40708, 21404], 0.5, 2.5, -1.57],
  [[57030, 106593, 57433], 0, 2, -2.59],
  [[223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07],
  [[871, 26175, 55983, 26678, 821], 0, 2, -4.98],
])("the counts %j between %d and %d Elo give the published LLR %d", (counts, elo0, elo1, llr) => {
  expect(logLikelihoodRatio(counts, elo0, elo1)).toBeCloseTo(llr, 2);
});

test.each([
  [30, 10],
  [25, 0],
  [0, 7],
])("with %d wins, %d losses and no draw, it is Wald's ratio for a coin", (wins, losses) => {
  const p = 1 / (1 + 10 ** (-50 / 400));
  const wald = wins * Math.log(p / 0.5) + losses * Math.log((1 - p) / 0.5);
  expect(logLikelihoodRatio([losses, 0, wins], 0, 50)).toBeCloseTo(wald, 6);
});

test.each([
  [0, "H1", false],
  [100, "H0", false],
  [0, "H1", true],
])(
  "at a true lead of %d, it accepts %s about once in twenty (paired: %s)",
  { tags: "slow" },
  (lead, wrong, arePaired) => {
    const rng = createRng(1);
    const score = 1 / (1 + 10 ** (-lead / 400));
    let errors = 0;
    for (let match = 0; match < 400; match++) {
      const sprt = new Sprt([0, 100], arePaired);
      while (!sprt.result.accepted) {
        const luck = rng.float();
        const winner = luck < 0.2 ? null : luck < score + 0.1 ? 0 : 1;
        sprt.add({ names: ["a", "b"], outcome: { winner }, forfeits: [] }, 0);
      }
      if (sprt.result.accepted === wrong) errors++;
    }
    expect(errors / 400).toBeGreaterThan(0.015);
    expect(errors / 400).toBeLessThan(0.075);
  },
);

test("a mean's interval is Student's", () => {
  const mean = new Mean().add(2).add(4, 3).merge(new Mean().add(5, 2).add(7)).add(9);
  // The squares sum to 32, and the tables give t = 2.365 for 7 degrees of freedom.
  expect(mean.value).toBeCloseTo(5, 12);
  expect(mean.margin).toBeCloseTo(2.365 * Math.sqrt(32 / 7 / 8), 1);
  expect(new Mean().add(3).margin).toBeNull();
});
