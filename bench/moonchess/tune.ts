// One round of tuning: the engine plays itself, and the evaluation is fitted to how the games went.
// It rewrites the variant's weights in the package's source, for the next round to start from.
//
//   npx tsx bench/moonchess/tune.ts VARIANT [--samples N] [--nodes N] [--seed S]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createRng, InputReader } from "@games/core";
import { readGame } from "../../packages/moonchess/src/moves/game-state";
import { encodeWeights, generalWeights } from "../../packages/moonchess/src/search/weights";
import { fitWeights } from "./fit";
import { playSamples } from "./self-play";

const FILE = new URL("../../packages/moonchess/src/search/tuned-weights.json", import.meta.url);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    samples: { type: "string", default: "200000" },
    nodes: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
  },
});
const variant = new InputReader(positionals[0], "VARIANT").choice([
  "moonchess",
  "crescent",
  "nova",
]);
const count = new InputReader(Number(values.samples), "--samples").integer(1000, 10_000_000);
const rng = createRng(values.seed);
const samples = playSamples(variant, count, Number(values.nodes), rng);
const { weights, before, after } = fitWeights(variant, samples, rng);
console.log(`Mean squared error on games kept aside: ${before.toFixed(5)} to ${after.toFixed(5)}`);
if (after < before) {
  const general = generalWeights(readGame({ variant }).set.reach);
  const text = encodeWeights(weights.map((weight, index) => weight - (general[index] as number)));
  const all = { ...JSON.parse(readFileSync(FILE, "utf8")), [variant]: text };
  writeFileSync(FILE, JSON.stringify(all));
  console.log("Saved. Run the formatter on tuned-weights.json, and build.");
}
