import { createRng, type GameTypes, pick, type Rng } from "@games/core";
import { BranchingRng } from "./chance";
import { MAX_STEPS, type Scope } from "./scope";

const PROBES = 200;
/** The chance that a tree within the limit is refused is below this, for each rank of estimate. */
const RISK = 1e-12;

/**
 * Refuses a tree that is far too large without walking it. The product of the branchings along a
 * random game is, on average, the number of leaves (Knuth's estimate). So by Markov's inequality few
 * products lie far above that number, and Chernoff's bound says how few.
 */
export function probeSize<T extends GameTypes>(scope: Scope<T>): void {
  const dice = createRng("probe");
  const estimates = Array.from({ length: PROBES }, () => estimateLeaves(scope, dice));
  estimates.sort((one, other) => other - one);
  estimates.forEach((estimate, index) => {
    if (estimate > ceiling(scope.maxPositions, index + 1)) scope.refuseAsTooLarge();
  });
}

/** The most that the estimate of this rank, from the largest, can be in a tree within the limit. */
function ceiling(limit: number, rank: number): number {
  return (limit * Math.E * PROBES) / rank / RISK ** (1 / rank);
}

function estimateLeaves<T extends GameTypes>(scope: Scope<T>, dice: Rng): number {
  const deal = new BranchingRng(scope, dice);
  const engine = scope.rules.create(scope.options, deal);
  const most = ceiling(scope.maxPositions, 1);
  let leaves = deal.odds;
  for (let step = 0; !engine.outcome; step++) {
    if (leaves > most) scope.refuseAsTooLarge();
    if (step === MAX_STEPS) scope.refuseAsTooLong();
    const actions = engine.active.map((seat) => {
      const allowed = scope.allowed(scope.legal(engine, seat));
      leaves *= allowed.length;
      return pick(allowed, dice);
    });
    const chance = new BranchingRng(scope, dice);
    engine.step(actions, chance);
    leaves *= chance.odds;
  }
  return leaves;
}
