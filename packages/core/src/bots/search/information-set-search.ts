import type { Engine, GameTypes, Seat } from "../../contract";
import { type Bandit, jitter, roughLog } from "./bandit";
import { fingerprint } from "./fingerprint";
import type { SearchNode } from "./search-node";
import { TreeSearch } from "./tree-search";

// These figures were tuned on the benchmark's poker.
/** How strongly a seat favours little-tried actions, in standard deviations of its payoff. */
const EXPLORATION = 2.4;
/** How many tries each estimate's prior counts for: see `#select`. */
const POOLED_PRIOR = 5;
const INFORMED_PRIOR = 2;
/** At least this share of the worlds fit the searching seat's own view. */
const OWN_SHARE = 0.5;

/**
 * Information set MCTS, for a game with few secrets. Each seat chooses by what it knows and no more:
 * its views, its own actions, and the events that it heard.
 *
 * The worlds that fit the searcher's view all hold its secrets, so a rival that learnt from them would
 * play as if it knew those. Rivals learn from *fair* worlds instead. Each is imagined from one seat's
 * view of the one before (Gibbs sampling), so that they range over all that the public facts allow.
 */
export class InformationSetSearch<T extends GameTypes> extends TreeSearch<T> {
  readonly #ownView = fingerprint(this.question.seat, this.question.view);
  #viewer = this.question.seat;
  #nextView = this.question.view;
  #made = 0;
  #fitting = 0;
  #isFair = true;
  /** A fingerprint of each seat's information set, in the iteration in hand. */
  #knowledge: number[] = [];

  protected decide(): T["action"] {
    const { seat, legal } = this.question;
    return (this.root.informed(this.#ownView) ?? this.root.pooled(seat)).mix(legal, this.rng);
  }

  protected imagine(): Engine<T> {
    const { imagine, view, seat } = this.question;
    this.#knowledge = [];
    this.#isFair = this.#fitting >= OWN_SHARE * this.#made++;
    const world = imagine(this.#isFair ? this.#nextView : view, this.rng);
    if (!this.#isFair || fingerprint(seat, world.view(seat)) === this.#ownView) this.#fitting++;
    if (this.#isFair) {
      this.#viewer = (this.#viewer + 1) % this.playouts.seats;
      this.#nextView = world.view(this.#viewer);
    }
    return world;
  }

  protected stepInTree(node: SearchNode, world: Engine<T>): SearchNode | undefined {
    const actions = world.active.map((seat) => this.#choose(node, world, seat));
    const { rules } = this.question;
    const knowledge = this.#knowledge;
    let news = 0;
    this.playouts.step(world, actions, (event) => {
      news = fingerprint(news, rules.eventFor ? rules.eventFor(event, null) : event);
      if (!rules.eventFor) return;
      for (let seat = 0; seat < this.playouts.seats; seat++) {
        knowledge[seat] = fingerprint(knowledge[seat] ?? seat, rules.eventFor(event, seat));
      }
    });
    return world.outcome ? undefined : node.follow(fingerprint(news, world.view(null)));
  }

  #choose(node: SearchNode, world: Engine<T>, seat: Seat): T["action"] {
    const isFair = this.#isFair;
    // In a world that was made to fit the searcher's secrets, a rival would learn those.
    const learns = isFair || seat === this.question.seat;
    const knowledge = fingerprint(this.#knowledge[seat] ?? seat, world.view(seat));
    if (learns) node.meet(knowledge);
    const pooled = node.pooled(seat);
    const informed = node.informed(knowledge);
    const legal = world.legalActions(seat);
    const action =
      informed?.fromAverageStrategy(legal, this.rng) ??
      this.#select(seat, legal, pooled, informed, learns);
    if (isFair) this.noteTry(seat, pooled, action);
    if (learns && informed) this.noteTry(seat, informed, action);
    this.#knowledge[seat] = fingerprint(knowledge, action);
    return action;
  }

  /**
   * Each estimate starts from a broader one: how the action does here whatever the seat's secrets.
   * A seat that learns explores, and one that does not keeps to what is well tried.
   */
  #select(
    seat: Seat,
    legal: readonly T["action"][],
    pooled: Bandit,
    informed: Bandit | undefined,
    learns: boolean,
  ): T["action"] {
    const { spread } = this.playouts.resultsOf(seat);
    const usual = pooled.count > 0 ? pooled.mean : this.playouts.resultsOf(seat).mean;
    // From 2, so that the logarithm is above 0.
    const visits = (informed?.count ?? 0) + 2;
    // The more actions there are, the less each can be explored.
    const optimism = EXPLORATION / Math.sqrt(Math.sqrt(legal.length));
    // A safe action taken again and again shrinks the spread, which must not end exploration.
    const fewestTries = Math.sqrt(visits) / legal.length;
    const log = roughLog(learns ? visits : visits + pooled.count);
    return this.#highest(legal, spread, (action) => {
      const broad = pooled.arms.get(action);
      const narrow = informed?.arms.get(action);
      if (learns && (narrow?.count ?? 0) + 1 < fewestTries) return Infinity;
      let estimate = broad?.meanGiven(usual, POOLED_PRIOR) ?? usual;
      estimate = narrow?.meanGiven(estimate, INFORMED_PRIOR) ?? estimate;
      const risk = Math.max(spread, Math.sqrt(narrow?.variance ?? 0));
      return learns
        ? estimate + optimism * risk * Math.sqrt(log / ((narrow?.count ?? 0) + INFORMED_PRIOR))
        : estimate - spread * Math.sqrt(log / ((broad?.count ?? 0) + POOLED_PRIOR));
    });
  }

  #highest(
    legal: readonly T["action"][],
    spread: number,
    merit: (action: T["action"]) => number,
  ): T["action"] {
    let best = legal[0] as T["action"];
    let bestMerit = -Infinity;
    for (const action of legal) {
      const value = merit(action) + jitter(spread, this.rng);
      if (value > bestMerit) {
        best = action;
        bestMerit = value;
      }
    }
    return best;
  }
}
