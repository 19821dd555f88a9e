import type { Engine, GameTypes, Seat } from "../../contract";
import { winnersOf } from "../../outcome";
import { pick } from "../../random/chance";
import { type Bandit, jitter, roughLog } from "./bandit";
import { fingerprint } from "./fingerprint";
import type { SearchNode } from "./search-node";
import { TreeSearch } from "./tree-search";

/** How strongly UCB1 favours little-tried actions, as a share of the payoffs' range. */
const EXPLORATION = 0.5;

/** UCT, for a game in which every seat sees the same. It never needs a view, which makes it fast. */
export class UctSearch<T extends GameTypes> extends TreeSearch<T> {
  #lowest = Infinity;
  #highest = -Infinity;

  protected decide(): T["action"] {
    const { seat, legal } = this.question;
    const bandit = this.root.pooled(seat);
    return this.survey.isSimultaneous ? bandit.mix(legal, this.rng) : bandit.best(legal);
  }

  protected imagine(): Engine<T> {
    return this.question.imagine(this.question.view, this.rng);
  }

  protected stepInTree(node: SearchNode, world: Engine<T>): SearchNode | undefined {
    const { active } = world;
    const actions: T["action"][] = [];
    for (const seat of active) {
      const bandit = node.pooled(seat);
      const legal = world.legalActions(seat);
      const repeated = active.length > 1 ? bandit.fromAverageStrategy(legal, this.rng) : undefined;
      const action = repeated ?? this.#select(bandit, legal, active.length > 1);
      this.noteTry(seat, bandit, action);
      actions.push(action);
    }
    // Branching on the events too lets later choices depend on what chance revealed.
    let news = fingerprint(0, actions);
    this.playouts.step(world, actions, (event) => {
      news = fingerprint(news, event);
    });
    if (active.length === 1) {
      const { outcome } = world;
      const won =
        outcome !== null && !outcome.scores && winnersOf(outcome).includes(active[0] as Seat);
      node.pooled(active[0] as Seat).noteWin(actions[0] as T["action"], won);
    }
    return node.follow(news);
  }

  protected override learn(values: readonly number[]): void {
    for (const value of values) {
      this.#lowest = Math.min(this.#lowest, value);
      this.#highest = Math.max(this.#highest, value);
    }
    super.learn(values);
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
      const bound = arm.mean + bonus + (jitters ? jitter(range, this.rng) : 0);
      if (bound > bestBound) {
        best = action;
        bestBound = bound;
      }
    }
    return best === undefined || untried.length > 0 ? pick(untried, this.rng) : best;
  }
}
