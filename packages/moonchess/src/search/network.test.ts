import { expect, test } from "vitest";
import exact from "../fixtures/exact.json";
import { readGame } from "../moves/game-state";
import { correct } from "./network";
import { listInputs, stageOf } from "./network-inputs";
import { HIDDEN, INPUTS, OUTPUT_BITS } from "./network-layout";
import stored from "./network-weights.json";
import { decodeWeights } from "./weights";

const weights = decodeWeights(stored);

/** The network as training has it: one unit at a time, with nothing packed or added ahead. */
function plainly({ own, foe, suns, moons }) {
  let total = 0;
  [listInputs(own, foe, suns, moons), listInputs(foe, own, suns, moons)].forEach((inputs, view) => {
    const outputs = (INPUTS + 2 * stageOf(inputs.length - 2) + view) * HIDDEN;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const sum = inputs.reduce((part, input) => part + weights[input * HIDDEN + unit], 0);
      total += Math.max(0, sum) ** 2 * weights[outputs + unit];
    }
  });
  return total >> OUTPUT_BITS;
}

test("the packed network gives what the plain one does", () => {
  const fens = [
    ...exact.cases.slice(0, 300).map(([fen]) => fen),
    "k4/5/5/5/4K w",
    "k4/5/5/M4/4K b",
  ];
  const positions = fens.map((fen) => readGame(fen).position);
  const packed = positions.map(({ own, foe, suns, moons }) => correct(own, foe, suns, moons));
  expect(packed).toEqual(positions.map(plainly));
});
