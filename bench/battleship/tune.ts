// Tunes the expert's weights by natural policy gradient, going on from those that it has.
//
//   tsx bench/battleship/tune.ts FLEETS [BATCHES] [RATE] [SEED]
//
// FLEETS is touching, apart or single; each has its own weights. A batch is 10,000 games.
import { readFileSync, writeFileSync } from "node:fs";
import { createRng } from "@games/core";
import { STAGES } from "../../packages/battleship/src/bots/expert/shortlist";
import { WEIGHTS } from "../../packages/battleship/src/bots/expert/weights";
import type { BattleshipSetup } from "../../packages/battleship/src/types";
import { Learner } from "./tuning/learner";
import { Trainer } from "./tuning/trainer";

/** In the order of the weights. */
const FLEETS: Record<string, BattleshipSetup> = {
  touching: { preset: "classic" },
  apart: { preset: "classic", touching: false },
  single: { preset: "standard" },
};
const GAMES_A_BATCH = 10_000;
/** The critic must learn first. */
const WARM_UP_BATCHES = 3;
/** The weights are stored as whole hundredths. */
const SCALE = 100;
const FILE = new URL("../../packages/battleship/src/bots/expert/weights.ts", import.meta.url);

const [fleets = "", batches = "100", rate = "1.5", seed = "1"] = process.argv.slice(2);
const kind = Object.keys(FLEETS).indexOf(fleets);
if (kind < 0 || !(Number(batches) >= 1 && Number(rate) > 0)) {
  console.error(`Usage: tune.ts ${Object.keys(FLEETS).join("|")} [BATCHES] [RATE] [SEED]`);
  process.exit(2);
}

/** Rewrites only this kind of fleet's rows, so that the three can be tuned side by side. */
function save({ policies }: Learner): void {
  let row = -1;
  const source = readFileSync(FILE, "utf8").replace(/^ {2}\[.*\],$/gm, (line) => {
    const weights = Math.floor(++row / STAGES) === kind && policies[row]?.weights;
    return weights
      ? `  [${weights.map((weight) => Math.round(weight * SCALE)).join(", ")}],`
      : line;
  });
  writeFileSync(FILE, source);
}

// The benchmark's seeds are bare numbers, so it never meets these fleets.
const rng = createRng(`tuning ${fleets} ${seed}`);
const learner = new Learner(WEIGHTS.map((row) => row.map((weight) => weight / SCALE)));
const trainer = new Trainer(FLEETS[fleets] as BattleshipSetup);
let shots = 0;
for (let batch = 1; batch <= Number(batches); batch++) {
  for (let game = 0; game < GAMES_A_BATCH; game++) shots += trainer.practise(learner, rng);
  trainer.critic.refit();
  const pace = batch <= WARM_UP_BATCHES ? 0 : Number(rate) * (1 - (0.85 * batch) / Number(batches));
  for (const policy of learner.policies) policy.step(pace);
  if (batch % 10 !== 0) continue;
  console.log(`Batch ${batch}: ${(shots / 10 / GAMES_A_BATCH).toFixed(3)} shots while exploring`);
  shots = 0;
  save(learner);
}
save(learner);
