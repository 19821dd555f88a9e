import { createRng } from "@games/core";
import { expect, test } from "vitest";
import { cases } from "../fixtures/layouts.json";
import { failure, many } from "../games.fixture";
import { BoardFactory, battleshipPresets } from "../index";
import { isLegal, nameOf } from "../model.fixture";

const layoutOf = (board) =>
  board.ships.map(({ squares }) => squares.map(({ x, y }) => nameOf(x, y)));

test("R10: manualPlacement lays the fleet ship by ship", () => {
  const factory = new BoardFactory({ fleet: [3, 1] });
  const board = factory.manualPlacement("B7 down");
  expect(factory.manualPlacement("J10 down", board)).toBe(board);
  expect(layoutOf(board)).toEqual([["B7", "B8", "B9"], ["J10"]]);
  expect(() => factory.manualPlacement("E1 across", board)).toThrow(
    failure("illegal-action", { fault: "fleet-already-placed" }),
  );
});

test("R10: randomPlacement lays the whole fleet by the rules", () => {
  const rng = createRng(1);
  for (const options of Object.values(battleshipPresets)) {
    for (let board = 0; board < 10; board++) {
      expect(isLegal(options, layoutOf(new BoardFactory(options).randomPlacement(rng)))).toBe(true);
    }
  }
});

test.each(cases.filter(({ shots, layouts }) => shots.length === 0 && layouts > 0))(
  "random placement fills each square as often as the layouts of $name do",
  ({ options, layouts, occupancy }) => {
    const boards = options.fleet.length < 5 ? 4000 : 1000;
    const [factory, rng] = [new BoardFactory(options), createRng("occupancy")];
    const counts = occupancy.map((row) => row.map(() => 0));
    for (let board = 0; board < boards; board++) {
      for (const { squares } of factory.randomPlacement(rng).ships) {
        for (const { x, y } of squares) counts[y][x]++;
      }
    }
    const errors = counts.flat().map((count, square) => {
      const chance = occupancy.flat()[square] / layouts;
      return Math.abs(count - boards * chance) / Math.sqrt(boards * chance * (1 - chance));
    });
    expect(Math.max(...errors)).toBeLessThan(4);
  },
);

test("every whole layout is as likely as the next", () => {
  const { options, layouts } = cases.find(({ name }) => name === "4x4-321-apart");
  const [factory, rng] = [new BoardFactory(options), createRng("whole")];
  const counts = new Map();
  for (let board = 0; board < 50 * layouts; board++) {
    const key = String(layoutOf(factory.randomPlacement(rng)));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0);
  expect(counts.size).toBe(layouts);
  // The 99.9th percentile for 175 degrees of freedom.
  expect(chiSquare).toBeLessThan(238.6);
});

test.each([
  { width: 10, height: 10, fleet: many(25, 1), touching: false },
  { width: 2, height: 26, fleet: [26, 13, 13], touching: true },
])("a crowded fleet on $width by $height gets varied, legal layouts", (options) => {
  const layouts = [1, 2].map((seed) =>
    layoutOf(new BoardFactory(options).randomPlacement(createRng(seed))),
  );
  expect(isLegal(options, layouts[0])).toBe(true);
  expect(new Set(layouts.map(String)).size).toBeGreaterThan(1);
});
