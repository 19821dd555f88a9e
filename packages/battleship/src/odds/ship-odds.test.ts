import { createRng, Session } from "@games/core";
import { describe, expect, test, vi } from "vitest";
import { cases } from "../fixtures/layouts.json";
import { failure, layoutOf, many, played, playOn } from "../games.fixture";
import { battleshipBots, battleshipRules, shipOdds } from "../index";
import { allLayouts, answers, nameOf, pointOf } from "../model.fixture";
import { codeOf } from "../notation/cells";
import { readOptions } from "../options";
import { countLayouts } from "./count/count-layouts";
import { gatherEvidence } from "./evidence";
import { sampleLayouts } from "./sample/sample-layouts";

const counts = ({ odds, layouts }) =>
  odds.map((row) => row.map((chance) => Math.round(chance * layouts)));
const sum = (odds) => odds.flat().reduce((total, chance) => total + chance);
const hit = (cell) => ({ cell, result: "hit" });
const miss = (cell) => ({ cell, result: "miss" });
const sunk = (cell, ship) => ({ cell, result: "sunk", ship });

test.each(cases)("counts the reference case $name", ({ options, shots, layouts, occupancy }) => {
  const result = shipOdds(options, shots);
  expect([result.exact, result.layouts, counts(result)]).toEqual([true, layouts, occupancy]);
});

test("agrees with brute force on random small boards, with true and with false answers", {
  tags: "slow",
}, () => {
  const rng = createRng("brute force");
  const seen = { some: 0, none: 0 };
  for (let trial = 0; trial < 120; trial++) {
    const [width, height] = [2 + rng.int(4), 2 + rng.int(3)];
    const fleet = Array.from({ length: 1 + rng.int(3) }, () => 1 + rng.int(3));
    const options = { width, height, fleet, touching: rng.int(2) === 0 };
    const layouts = allLayouts(options);
    const cells = [
      ...new Set(
        Array.from({ length: rng.int(14) }, () => nameOf(rng.int(width), rng.int(height))),
      ),
    ];
    const shots = answers(layouts[rng.int(layouts.length || 1)] ?? [], cells);
    if (trial % 3 === 0 && cells.length > 0) {
      const at = rng.int(cells.length);
      shots[at] = [hit(cells[at]), miss(cells[at]), sunk(cells[at], rng.int(fleet.length))][
        rng.int(3)
      ];
    }
    const fitting = layouts.filter(
      (layout) => JSON.stringify(answers(layout, cells)) === JSON.stringify(shots),
    );
    const expected = Array.from({ length: height }, () => many(width, 0));
    for (const [x, y] of fitting.flat(2).map(pointOf)) expected[y][x]++;
    const result = shipOdds(options, shots);
    expect([result.layouts, counts(result)], JSON.stringify({ options, shots })).toEqual([
      fitting.length,
      expected,
    ]);
    seen[fitting.length > 0 ? "some" : "none"]++;
  }
  expect(Math.min(seen.some, seen.none)).toBeGreaterThan(15);
});

test("is exact for five ships on 49 squares, and for a crowded fleet", () => {
  const singles = shipOdds({ width: 7, height: 7, fleet: many(5, 1), touching: true }, []);
  expect(singles.layouts).toBe(49 * 48 * 47 * 46 * 45);
  expect(singles.odds[3][3]).toBeCloseTo(5 / 49, 12);
  expect(shipOdds({ width: 7, height: 7, fleet: [7, 6, 5, 3, 3], touching: true }, []).exact).toBe(
    true,
  );
  // There are 36 domino tilings of 4 by 4, and 8! ways to name the dominoes.
  expect(shipOdds({ width: 4, height: 4, fleet: many(8, 2), touching: true }, []).layouts).toBe(
    36 * 40_320,
  );
});

test.each(["classic", "standard", "sea-battle"])(
  "is exact late in a salvo game of %s",
  (preset) => {
    const options = { preset, mode: "salvo" };
    const session = played(battleshipBots.normal(), options, 5);
    const { shots, outcome } = session.view(null);
    const fleet = layoutOf(session, 1 - outcome.winner).flat();
    for (const unseen of [15, 8, 0]) {
      const { exact, odds } = shipOdds(
        options,
        shots[outcome.winner].slice(0, -unseen || undefined),
      );
      expect(exact).toBe(true);
      expect(sum(odds)).toBeCloseTo(fleet.length, 9);
      for (const [x, y] of fleet.map(pointOf))
        expect(odds[y][x]).toBeGreaterThan(unseen ? 0 : 0.999999);
    }
  },
);

describe("a sample", () => {
  function largestError(options, shots, tolerance = 0.005, seed = 1) {
    const evidence = gatherEvidence(readOptions(options), shots);
    const exact = countLayouts(evidence, () => false).odds;
    const { odds, error } = sampleLayouts(evidence, createRng(seed), tolerance);
    expect(error).toBeLessThanOrEqual(tolerance);
    return Math.max(...odds.map((chance, square) => Math.abs(chance - exact[square])));
  }

  test.each([[[]], [[hit("C3"), miss("C4")]]])(
    "is within 0.005 of the count after %j",
    { tags: "slow" },
    (shots) => {
      expect(largestError({ width: 7, height: 6, fleet: [4, 2, 1] }, shots)).toBeLessThan(0.005);
    },
  );

  test.each([
    [{ fleet: [4, 3, 3], touching: true }, [hit("D4"), hit("D5"), hit("E5"), miss("D3")]],
    [{ fleet: [4, 3, 2], touching: true }, [hit("B3"), hit("D3"), hit("C4"), sunk("C3", 2)]],
    [{ fleet: [4, 3, 2, 1] }, [hit("B2"), hit("F2"), hit("D6")]],
  ])("weighs the ways to explain several hits as the count does (%#)", (options, shots) => {
    expect(largestError({ width: 7, height: 7, ...options }, shots, 0.01)).toBeLessThan(0.01);
  });

  test.each([
    ["long ships", { width: 12, height: 9, fleet: [9, 8, 8, 2], touching: true }, []],
    ["long ships with a hit", { width: 12, height: 9, fleet: [9, 8, 8, 8] }, [hit("D4")]],
    ["a crowded fleet", { width: 7, height: 6, fleet: [3, 3, 2, 2, 2, 1, 1] }, [hit("C3")]],
  ])("is right for %s", { tags: "slow" }, (_, options, shots) => {
    expect(largestError(options, shots, 0.02)).toBeLessThan(0.02);
  });

  test("keeps within its tolerance in positions from random games", { tags: "slow" }, () => {
    for (let seed = 0; seed < 15; seed++) {
      const options = {
        width: 7,
        height: 6,
        fleet: [4, 3, 2, 2, 1].slice(seed % 2),
        touching: seed % 3 > 0,
      };
      const session = new Session(battleshipRules, { seed, options });
      playOn(session, battleshipBots.easy(), () => session.revision >= 2 + 2 * seed);
      expect(
        largestError(options, session.view(0).shots[0], 0.02, seed),
        `seed ${seed}`,
      ).toBeLessThan(0.02);
    }
  });

  test("owns up to a large error when its two walks are stuck apart", { tags: "slow" }, () => {
    // The ships lie all across or all down, and no small move leads from one to the other.
    const options = { width: 7, height: 6, fleet: many(6, 6), touching: true };
    const evidence = gatherEvidence(readOptions(options), []);
    const errors = Array.from({ length: 8 }, (_, seed) => {
      let polls = 0;
      return sampleLayouts(evidence, createRng(seed), 0.02, () => ++polls > 40).error;
    });
    expect(Math.max(...errors)).toBeGreaterThan(0.1);
  });

  test("gives the published odds of an empty classic board", () => {
    // The exact odds along the diagonal, from github.com/Canon-Regularis/mayflower.
    const { odds } = shipOdds({ preset: "classic" }, []);
    for (const [at, exact] of [0.08, 0.1426, 0.1841, 0.2034, 0.2136].entries()) {
      expect(Math.abs(odds[at][at] - exact)).toBeLessThan(0.005);
    }
  });

  test("is marked as one, and is right beside a hit on 26 by 26", { tags: "slow" }, () => {
    const options = { width: 26, height: 26, fleet: [5, 4, 3, 3, 2], touching: true };
    const { exact, layouts, odds } = shipOdds(options, [hit("M13"), miss("M12"), miss("M14")]);
    expect([exact, layouts, odds[12][12], odds[11][12]]).toEqual([false, null, 1, 0]);
    expect(sum(odds)).toBeCloseTo(17, 9);
    // So few ships hardly meet. Of a ship's places over M13, all but one go on to N13.
    const share = (places) =>
      options.fleet.reduce((total, length) => total + places(length) / (27 - length), 0);
    const alone = share((length) => length - 1) / share((length) => length);
    expect(Math.abs(odds[12][13] - alone)).toBeLessThan(0.008);
  });

  test("answers late in a game of 30 ships, where blind draws never fit", { tags: "slow" }, () => {
    const options = {
      width: 20,
      height: 20,
      fleet: [...many(10, 4), ...many(20, 2)],
      touching: true,
    };
    const session = new Session(battleshipRules, { seed: 1, options });
    playOn(session, battleshipBots.expert(), () => session.revision > 340);
    const shots = session.view(0).shots[0];
    const { odds } = sampleLayouts(gatherEvidence(readOptions(options), shots), createRng(1), 0.2);
    expect(odds.reduce((total, share) => total + share)).toBeCloseTo(80, 6);
    const known = shots.map(({ cell }) => odds[codeOf(cell)]);
    expect(known).toEqual(shots.map(({ result }) => (result === "miss" ? 0 : 1)));
  });
});

test.each([
  ["one square with two answers", [hit("A1"), miss("A1")]],
  ["a ship that sinks twice", [hit("A1"), sunk("A2", 3), hit("E1"), sunk("E2", 3)]],
  ["a carrier that sinks at the first shot", [sunk("E5", 0)]],
  ["a hit between misses", [hit("A1"), miss("A2"), miss("B1")]],
  ["ships that meet at a corner", [hit("E5"), hit("F6")]],
  ["more wounded ships than there are", ["A1", "J1", "A10", "J10", "E5"].map(hit)],
])("%s gives zeros", (_, shots) => {
  expect(shipOdds({}, shots)).toEqual({
    exact: true,
    layouts: 0,
    odds: many(10, many(10, 0)),
    error: 0,
  });
});

test("a shot that is listed twice counts once", () => {
  const options = { width: 4, height: 2, fleet: [3] };
  expect(shipOdds(options, [hit("B1"), hit("B1")]).odds[0]).toEqual([0.5, 1, 1, 0.5]);
});

test.each([
  [null, "shots.1"],
  [hit("K1"), "shots.1.cell"],
  [hit("A1 down"), "shots.1.cell"],
  [{ cell: "B2", result: "sank" }, "shots.1.result"],
  [{ cell: "B2", result: "sunk" }, "shots.1.ship"],
  [sunk("B2", 5), "shots.1.ship"],
  [{ ...hit("B2"), ship: 0 }, "shots.1.ship"],
  [{ ...hit("B2"), by: 0 }, "shots.1.by"],
])("the malformed shot %j is named as %s", (shot, path) => {
  expect(() => shipOdds({}, [miss("A1"), shot])).toThrow(failure("bad-action", { path }));
});

test("the answer has its error, which is 0 if it is exact", () => {
  const quick = shipOdds({ preset: "classic" }, [], { tolerance: 0.02 });
  expect([quick.exact, quick.error > 0.005, quick.error <= 0.02]).toEqual([false, true, true]);
  expect(shipOdds({ preset: "classic" }, [], { tolerance: 0.02 })).toEqual(quick);
  expect(shipOdds({ preset: "classic" }, [], { tolerance: 0.02, rng: createRng(1) })).not.toEqual(
    quick,
  );
  expect(shipOdds({ width: 4, height: 2, fleet: [3] }, [], {})).toMatchObject({
    exact: true,
    error: 0,
  });
});

test("a budget stops the work with a whole map, and an error that it is honest about", () => {
  let time = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => time++);
  const [instant, brief] = [0, 20].map((milliseconds) =>
    shipOdds({}, [hit("E5")], { milliseconds }),
  );
  clock.mockRestore();
  expect([instant.error, sum(instant.odds)]).toEqual([1, expect.closeTo(15)]);
  const { odds } = shipOdds({}, [hit("E5")]);
  const gaps = odds.flat().map((chance, square) => Math.abs(chance - brief.odds.flat()[square]));
  expect(brief.error).toBeGreaterThan(Math.max(0.005, ...gaps));
  expect(brief.error).toBeLessThan(0.1);
});

test.each([
  [{ tolerance: 0 }, "tolerance"],
  [{ milliseconds: -1 }, "milliseconds"],
  [{ budget: 5 }, "budget"],
])("the limits %j are refused", (limits, path) => {
  expect(() => shipOdds({}, [], limits)).toThrow(failure("bad-options", { path }));
});

test("wrong options, lists and generators are refused", () => {
  expect(() => shipOdds({ width: 27 }, [])).toThrow(failure("bad-options", { path: "width" }));
  expect(() => shipOdds({}, Array(1e7))).toThrow(failure("bad-action", { path: "shots" }));
  expect(() => shipOdds({}, [], { rng: 7 })).toThrow("The rng must be an Rng, not 7.");
  expect(() => shipOdds({}, [], createRng(1))).toThrow(failure("bad-options"));
});
