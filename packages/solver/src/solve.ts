import { type GameTypes, InputReader, type Ruleset } from "@games/core";
import { Cfr } from "./cfr";
import type { Policy } from "./policies/policy";
import { lookUpPolicy, type SavedPolicy, savePolicy } from "./policies/saved-policy";
import { Profile } from "./profile";
import { Scope, TREE_KEYS, type TreeSettings } from "./tree/scope";
import { walkTree } from "./tree/walk";

/** What to solve, and when to stop. The first limit that is reached stops it. */
export interface SolveSettings<T extends GameTypes> extends TreeSettings<T> {
  /** Stop once the exploitability is no more than this. By default 0.001. */
  exploitability?: number;
  /** Stop after this many iterations. By default 10,000, or sooner if the exploitability stalls. */
  iterations?: number;
  /** Stop iterating this long after the call. The result then differs from run to run. */
  milliseconds?: number;
  /** Called each time that the exploitability is measured. */
  onProgress?(progress: SolveProgress): void;
}

/** How far {@link solve} has come. */
export interface SolveProgress {
  /** How many positions the game's tree has. */
  readonly positions: number;
  /** In how many different views a seat acts, forced moves included. */
  readonly informationStates: number;
  /** The iterations so far. */
  readonly iterations: number;
  /** What a seat gains, on average over the seats, if it alone changes to its best response. */
  readonly exploitability: number;
}

/** The least exploitable policy that {@link solve} found. */
export interface Solution<T extends GameTypes> extends SolveProgress {
  /** How every seat plays. */
  readonly policy: Policy<T>;
  /** Each seat's expected payoff when all follow the policy. */
  readonly values: number[];
  /** The policy as JSON, for {@link loadPolicy}. */
  save(): SavedPolicy<T>;
}

const KEYS = [...TREE_KEYS, "exploitability", "iterations", "milliseconds", "onProgress"] as const;
/** Averages keep a trace of every early mistake. These shares are tried as the least worth keeping. */
const TRACES = [0.001, 0.01, 0.1];
/** A measurement costs about two iterations, so they come this many iterations apart at most. */
const LONGEST_RUN = 16;
/** It has stalled if the exploitability does not fall to this share while the iterations triple. */
const LEAST_GAIN = 0.95;
const PATIENCE = 300;

/**
 * Finds how to play a small game so that no seat gains by playing otherwise. It is sure to get there
 * if there are two seats, one's gain is the other's loss, and views forget nothing that matters.
 * In any other game, the `exploitability` of the result says exactly how near it came.
 *
 * @throws A `bad-options` `GameError` if the tree is too large, its actions cannot be listed, or
 * the game draws `rng.float()`.
 *
 * @example
 * ```ts
 * import { battleshipRules } from "@games/battleship";
 * import { solve } from "@games/solver";
 *
 * const options = { width: 2, height: 2, fleet: [2] };
 * const { values } = solve(battleshipRules, { options, exclude: ["auto"] });
 * console.log(values[0]?.toFixed(3)); // => 0.375
 * ```
 */
export function solve<T extends GameTypes>(
  rules: Ruleset<T>,
  settings?: SolveSettings<T>,
): Solution<T> {
  const fields = new InputReader(settings, "The settings").fields(KEYS);
  const target = fields.exploitability.number(0, Number.MAX_SAFE_INTEGER, 0.001);
  const limit = fields.iterations.integer(1, 1e9, 10_000);
  const deadline = Date.now() + fields.milliseconds.number(1, 1e12, 1e12);
  if (!["undefined", "function"].includes(typeof fields.onProgress.value)) {
    fields.onProgress.expected("a function");
  }
  const scope = new Scope(rules, fields);
  const form = walkTree(scope);
  const cfr = new Cfr(form);
  const judge = new Profile(form);
  let best = judge.appraise(cfr.average());
  const consider = (strategy: Float64Array): void => {
    const appraisal = judge.appraise(strategy);
    if (appraisal.exploitability <= best.exploitability) best = appraisal;
  };
  const progress = (): SolveProgress => ({
    positions: form.positions,
    informationStates: form.states.length,
    iterations: cfr.iterations,
    exploitability: best.exploitability,
  });

  settings?.onProgress?.(progress());
  const mayStall = fields.iterations.value === undefined;
  let lastGain = progress();
  while (best.exploitability > target && cfr.iterations < limit && Date.now() < deadline) {
    if (best.exploitability < LEAST_GAIN * lastGain.exploitability) lastGain = progress();
    if (mayStall && cfr.iterations > 3 * lastGain.iterations + PATIENCE) break;
    const run = Math.min(cfr.iterations + 1, LONGEST_RUN, limit - cfr.iterations);
    for (let done = 0; done < run; done++) cfr.iterate();
    consider(cfr.average());
    settings?.onProgress?.(progress());
  }
  for (const least of TRACES) consider(cfr.average(least));

  const save = (): SavedPolicy<T> => savePolicy(scope, form, best);
  let policy: Policy<T> | undefined;
  return {
    ...progress(),
    values: [...best.values],
    policy(view, legalActions, seat): readonly number[] {
      policy ??= lookUpPolicy(save());
      return policy(view, legalActions, seat);
    },
    save,
  };
}
