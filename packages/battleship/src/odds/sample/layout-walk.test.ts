import { createRng } from "@games/core";
import { expect, test } from "vitest";
import { readOptions } from "../../options";
import { countLayouts } from "../count/count-layouts";
import { gatherEvidence } from "../evidence";
import { findLayout } from "../find-layout";
import { GroupPlaces } from "./group-places";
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
])("a walk of long ships agrees with the count for %s", { tags: "slow" }, (_, options, shots) => {
  const evidence = gatherEvidence(readOptions(options), shots);
  const rng = createRng(1);
  const groups = evidence.groups.map((group) => new GroupPlaces(group, new Set(evidence.hits)));
  const choices = evidence.groups.flatMap(({ size, positions }) => Array(size).fill(positions));
  const walk = new LayoutWalk(evidence, groups, findLayout(choices, evidence.hits, rng), rng);
  const { layouts, occupied } = countLayouts(evidence, () => false);
  const gaps = walk
    .sample(8000)
    .map((share, square) => Math.abs(share - occupied[square] / layouts));
  expect(Math.max(...gaps)).toBeLessThan(0.025);
});
