import type { Engine, GameTypes, Seat } from "../../contract";
import { winnersOf } from "../../outcome";
import { pick } from "../../random/chance";
import { type Arm, Bandit, jitter, roughLog } from "./bandit";
import { fingerprint } from "./fingerprint";
import type { Playouts } from "./playouts";
import type { Question } from "./survey";

/** How strongly UCB1 favours little-tried actions, as a share of the payoffs' range. */
const EXPLORATION = 0.5;

/** Each seat has its own statistics, so that in a simultaneous step none knows another's choice. */
class SearchNode {
  readonly #bandits: Bandit[] = [];
  #children: Map<number, SearchNode> | undefined;

  banditOf(seat: Seat): Bandit {
    this.#bandits[seat] ??= new Bandit();
    return this.#bandits[seat];
  }

  /** The node after the step with this fingerprint, or nothing on the first visit, which creates it. */
  follow(step: number): SearchNode | undefined {
    this.#children ??= new Map();
    const child = this.#children.get(step);
    if (!child) this.#children.set(step, new SearchNode());
    return child;
  }
}

/** UCT, for a game in which every seat sees the same. It never needs a view, which makes it fast. */
export class UctSearch<T extends GameTypes> {
  readonly #question: Question<T>;
  readonly #playouts: Playouts<T>;
  #tries: { seat: Seat; bandit: Bandit; arm: Arm }[] = [];
  #lowest = Infinity;
  #highest = -Infinity;

  constructor(question: Question<T>, playouts: Playouts<T>) {
    this.#question = question;
    this.#playouts = playouts;
  }

  /** Each iteration walks the tree to a new node, plays on from there, and credits its choices. */
  run(isSimultaneous: boolean): T["action"] {
    const { budget, imagine, seat, view, legal, rng } = this.#question;
    const root = new SearchNode();
    while (budget.spend()) {
      const world = imagine(view, rng);
      let node: SearchNode | undefined = root;
      while (node && this.#playouts.goesOn(world)) node = this.#step(node, world);
      const values = this.#playouts.finish(world);
      this.#lowest = Math.min(this.#lowest, ...values);
      this.#highest = Math.max(this.#highest, ...values);
      for (const one of this.#tries) one.bandit.credit(one.arm, values[one.seat] as number);
      this.#tries = [];
    }
    return isSimultaneous ? root.banditOf(seat).mix(legal, rng) : root.banditOf(seat).best(legal);
  }

  #step(node: SearchNode, world: Engine<T>): SearchNode | undefined {
    const { active } = world;
    const { rng } = this.#question;
    const actions = active.map((seat) => {
      this.#playouts.resultsOf(seat);
      const bandit = node.banditOf(seat);
      const legal = world.legalActions(seat);
      const repeated = active.length > 1 ? bandit.fromAverageStrategy(legal, rng) : undefined;
      const action = repeated ?? this.#select(bandit, legal, active.length > 1);
      this.#tries.push({ seat, bandit, arm: bandit.armOf(action) });
      return action;
    });
    // Branching on the events too lets later choices depend on what chance revealed.
    let news = fingerprint(0, actions);
    this.#playouts.step(world, actions, (event) => {
      news = fingerprint(news, event);
    });
    if (active.length === 1) {
      const seat = active[0] as Seat;
      const { outcome } = world;
      const won = outcome !== null && !outcome.scores && winnersOf(outcome).includes(seat);
      node.banditOf(seat).noteWin(actions[0] as T["action"], won);
    }
    return node.follow(news);
  }

  /** A win at once, or else a random untried action, or else the best by UCB1. */
  #select(
    { arms, decisive }: Bandit,
    legal: readonly T["action"][],
    jitters: boolean,
  ): T["action"] {
    if (decisive !== undefined && legal.includes(decisive)) return decisive;
    const range = this.#highest > this.#lowest ? this.#highest - this.#lowest : 1;
    const untried: T["action"][] = [];
    let best: T["action"] | undefined;
    let bestBound = -Infinity;
    for (const action of legal) {
      const arm = arms.get(action);
      if (!arm) {
        untried.push(action);
        continue;
      }
      const bonus = EXPLORATION * range * Math.sqrt(roughLog(++arm.availability) / arm.count);
      const bound = arm.mean + bonus + (jitters ? jitter(range, this.#question.rng) : 0);
      if (bound > bestBound) {
        best = action;
        bestBound = bound;
      }
    }
    return best === undefined || untried.length > 0 ? pick(untried, this.#question.rng) : best;
  }
}
