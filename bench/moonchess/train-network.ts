// Fits the default variant's network to exact values, and rewrites its weights in the package's source.
// It corrects the plain estimate, so run it again after tune.ts.
//
//   npx tsx bench/moonchess/train-network.ts FOLDER [--samples N] [--draws N] [--seed S]
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createRng, InputReader } from "@games/core";
import { makePosition } from "../../packages/moonchess/src/notation/fen";
import type { ExactValue } from "../../packages/moonchess/src/tables/types";
import { openFullTables, playForEver } from "./exact-games";
import { fitNetwork, Samples } from "./fit-network";

const FILE = new URL("../../packages/moonchess/src/search/network-weights.json", import.meta.url);
/** A line that a search scores beyond this has nothing to teach. */
const DECIDED = 330;
/** A slow win counts a little less, so that the estimates lead toward the end. */
const LOSS_A_PLY = 0.004;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    samples: { type: "string", default: "2200000" },
    draws: { type: "string", default: "12000000" },
    seed: { type: "string", default: "train" },
  },
});
const count = new InputReader(Number(values.samples), "--samples").integer(100_000, 10_000_000);
const draws = new InputReader(Number(values.draws), "--draws").integer(100_000, 1e10);
const rng = createRng(values.seed);
const tables = openFullTables(positionals[0]);
const samples = new Samples(count);
const seen = new Set<string>();
for (const [, lines] of playForEver(tables, rng)) {
  if (samples.count + lines.length > count) break;
  for (const { score, end } of lines) {
    const name = makePosition(end);
    if (Math.abs(score) > DECIDED || seen.has(name)) continue;
    seen.add(name);
    const game = { position: end, clock: 0, moveNumber: 1, earlier: [] };
    const { result, plies } = tables.value(game) as ExactValue;
    const edge = plies === null ? 0 : 0.5 - LOSS_A_PLY * (plies + 1);
    samples.add(end, result === "win" ? 0.5 + edge : 0.5 - edge);
  }
}
const { text, before, after } = fitNetwork(samples, draws, rng);
console.log(
  `Mean squared error on samples kept aside: ${before.toFixed(5)} to ${after.toFixed(5)}`,
);
writeFileSync(FILE, `${JSON.stringify(text)}\n`);
