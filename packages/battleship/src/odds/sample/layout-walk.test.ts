import { createRng } from "@games/core";
import { expect, test } from "vitest";
import { readOptions } from "../../options";
import { countLayouts } from "../count/count-layouts";
import { blankSquares, gatherEvidence } from "../evidence";
import { findLayout } from "../positions";
import { GroupPlaces, placeOf } from "./group-places";
import { LayoutWalk } from "./layout-walk";

const hits = (...cells) => cells.map((cell) => ({ cell, result: "hit" }));

test.each([
  [
    "a row of hits that may be one ship or three",
    { width: 10, height: 9, fleet: [8, 8, 8, 8], touching: true },
    hits("D4", "E4", "F4"),
  ],
  [
    "ships that keep apart, beside one that has sunk",
    { width: 11, height: 10, fleet: [9, 8, 8, 2] },
    [...hits("F6", "A1"), { cell: "A2", result: "sunk", ship: 3 }],
  ],
  [
    "short ships of several lengths, which change hits only by being lifted",
    { width: 7, height: 6, fleet: [4, 3, 2, 2, 1], touching: true },
    hits("B2", "C2", "E3", "E5"),
  ],
])("a walk agrees with the count for %s", { tags: "slow" }, (_, options, shots) => {
  const evidence = gatherEvidence(readOptions(options), shots);
  const rng = createRng(1);
  const groups = evidence.groups.map((group) => new GroupPlaces(group, evidence));
  const fleet = groups.flatMap((group) => Array(group.size).fill(group));
  const choices = fleet.map(({ positions }) => positions);
  const start = findLayout(choices, evidence.hits, rng).map(placeOf);
  const rounds = new LayoutWalk(fleet, start, evidence.hits, rng).sample(8000);
  const time = blankSquares(evidence.options);
  for (const group of groups) group.collect(time);
  const { odds } = countLayouts(evidence, () => false);
  const gaps = time.map((spent, square) => Math.abs(spent / rounds - odds[square]));
  expect(Math.max(...gaps)).toBeLessThan(0.025);
});
