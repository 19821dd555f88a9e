import { pick } from "../chance";
import { now } from "../clock";
import type { Bot, Engine, GameTypes, Ruleset, Seat, Turn } from "../contract";
import { GameError } from "../game-error";
import { InputReader } from "../input-reader";
import type { Rng } from "../rng";
import { fingerprint } from "./fingerprint";
import { type Arm, SearchNode } from "./search-node";

/** How long {@link createMctsBot} thinks. With both limits, the first one reached stops it. */
export interface MctsBudget {
  /** Playouts a move, up to 1,000,000. The default is 1,000, or the most if time is limited. */
  iterations?: number;
  /** Time a move. The same seed then no longer gives the same game. */
  milliseconds?: number;
  /**
   * Steps after which a playout counts as a draw. By default it is 40, and doubles up to 320 while
   * playouts do not end.
   */
  horizon?: number;
}

const MOST_ITERATIONS = 1_000_000;
/** Short playouts are quicker and less noisy, so they grow only while they learn nothing. */
const FIRST_HORIZON = 40;
const LAST_HORIZON = 320;
const UNENDED_BEFORE_DOUBLING = 50;
/** A result fades towards a draw by this much a step, so a near win beats a far one. */
const DISCOUNT = 0.995;

/**
 * A Monte Carlo tree search for any ruleset that has `imagine`. Each iteration plays out one
 * imagined world, so it copes with secrets, chance and simultaneous moves, and cannot cheat.
 *
 * @example
 * ```ts
 * import { createMctsBot, Session } from "@games/core";
 * import { moonchessRules } from "@games/moonchess";
 *
 * const options = { fen: "4s/S4/2ks1/M4/2K1S w" };
 * const session = new Session(moonchessRules, { seed: 1, options });
 * console.log(createMctsBot(moonchessRules).choose(session.turn(0))); // => a4c4
 * ```
 */
export function createMctsBot<T extends GameTypes>(rules: Ruleset<T>, budget?: MctsBudget): Bot<T> {
  const imagine = rules.imagine?.bind(rules);
  if (!imagine) {
    throw new GameError("bad-options", `The tree search needs imagine, which ${rules.id} lacks.`);
  }
  const { iterations, milliseconds, horizon: fixedHorizon } = readBudget(budget);
  return {
    choose(turn: Turn<T>): T["action"] {
      const { seat, rng } = turn;
      const legal = turn.legalActions();
      if (legal.length <= 1) return pick(legal, rng);
      const deadline = now() + milliseconds;
      const view = turn.view();
      const root = new SearchNode();
      let horizon = fixedHorizon ?? FIRST_HORIZON;
      for (let done = 0, unended = 0; done < iterations; done++) {
        const world = imagine(view, rng);
        iterate(root, world, rng, horizon);
        unended = world.outcome ? 0 : unended + 1;
        if (unended === UNENDED_BEFORE_DOUBLING) {
          horizon = fixedHorizon ?? Math.min(2 * horizon, LAST_HORIZON);
          unended = 0;
        }
        if (deadline < Infinity && now() >= deadline) break;
      }
      return root.favourite(seat, legal);
    },
  };
}

function readBudget(budget: unknown): MctsBudget & { iterations: number; milliseconds: number } {
  const reader = new InputReader(budget, "The budget");
  const fields = reader.fields(["iterations", "milliseconds", "horizon"]);
  const timed = fields.milliseconds.value !== undefined;
  return {
    iterations: fields.iterations.integer(1, MOST_ITERATIONS, timed ? MOST_ITERATIONS : 1000),
    milliseconds: timed ? fields.milliseconds.number(1, 3_600_000) : Infinity,
    horizon: fields.horizon.value === undefined ? undefined : fields.horizon.integer(1, 1_000_000),
  };
}

/** Walks the tree to a new node, plays on at random, and credits each choice made in the tree. */
function iterate<T extends GameTypes>(
  root: SearchNode,
  world: Engine<T>,
  rng: Rng,
  horizon: number,
): void {
  const chosen: Arm[] = [];
  let node: SearchNode | undefined = root;
  let stake = 0.5;
  for (let step = 0; step < horizon && !world.outcome; step++) {
    if (node) node = stepInTree(node, world, rng, chosen);
    else stepAtRandom(world, rng);
    stake *= DISCOUNT;
  }
  const winner = world.outcome?.winner ?? null;
  for (const arm of chosen) {
    arm.visits++;
    arm.reward += winner === null ? 0.5 : winner === arm.seat ? 0.5 + stake : 0.5 - stake;
  }
}

function stepInTree<T extends GameTypes>(
  node: SearchNode,
  world: Engine<T>,
  rng: Rng,
  chosen: Arm[],
): SearchNode | undefined {
  const actions: string[] = [];
  for (const seat of world.active) {
    const arm = node.select(seat, world.legalActions(seat), rng);
    chosen.push(arm);
    actions.push(arm.action);
  }
  // Branching on the events too lets later choices depend on what chance or a secret revealed.
  let news = fingerprint(0, actions);
  world.step(actions, rng, (event) => {
    news = fingerprint(news, event);
  });
  return node.follow(news);
}

function stepAtRandom<T extends GameTypes>(world: Engine<T>, rng: Rng): void {
  const active = world.active;
  const actions = new Array<T["action"]>(active.length);
  for (let index = 0; index < active.length; index++) {
    actions[index] = pick(world.legalActions(active[index] as Seat), rng);
  }
  world.step(actions, rng);
}
