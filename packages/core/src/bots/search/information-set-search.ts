import type { Engine, GameTypes, Seat } from "../../contract";
import { pick } from "../../random/chance";
import { type Bandit, jitter, roughLog } from "./bandit";
import { fingerprint } from "./fingerprint";
import { playOn } from "./playout";
import { Search, type SearchContext } from "./search";
import type { SearchNode } from "./search-node";
import { Tally } from "./tally";
import { ValueModel } from "./value-model";
import { Worlds } from "./worlds";

// These figures were tuned on the benchmark's poker and Liar's Dice.
/** How strongly a seat favours little-tried actions, in standard deviations of its payoff. */
const EXPLORATION = 2.4;
/** How many tries each estimate's prior counts for: see `#select`. */
const ANYWHERE_PRIOR = 10;
const POOLED_PRIOR = 5;
const INFORMED_PRIOR = 2;
/** For this many steps a playout mostly takes the action that has done best anywhere (MAST). */
const GUIDED_STEPS = 3;
const GUIDED_SHARE = 0.7;

/**
 * Information set MCTS, for a game with secrets. Each seat chooses by what it knows and no more: its
 * views, its own actions, and the events that it heard.
 */
export class InformationSetSearch<T extends GameTypes> extends Search<T> {
  readonly #worlds: Worlds<T>;
  readonly #model = new ValueModel();
  /** How much better than its mean a seat did after each action, wherever that was taken. */
  readonly #advantages = new Map<string, Tally>();
  // The next three are of the iteration in hand.
  /** A fingerprint of each seat's information set. */
  #knowledge: number[] = [];
  /** The actions in the tree and in the guided steps. */
  #taken: { seat: Seat; action: string }[] = [];
  /** The public view after those, from which the model forecasts the rest of the playout. */
  #forecastView: T["view"] | undefined;

  constructor(context: SearchContext<T>) {
    super(context);
    this.#worlds = new Worlds(context);
  }

  decide(legal: readonly T["action"][]): T["action"] {
    const { seat, view } = this.context;
    const informed = this.root.informed(fingerprint(seat, view));
    return (informed ?? this.root.pooled(seat)).mix(legal, this.rng);
  }

  protected imagine(): Engine<T> {
    this.#knowledge = [];
    this.#taken = [];
    this.#forecastView = undefined;
    return this.#worlds.next(this.results.length);
  }

  protected stepInTree(node: SearchNode, world: Engine<T>): SearchNode | undefined {
    const actions = world.active.map((seat) => this.#choose(node, world, seat));
    const { rules } = this.context;
    const knowledge = this.#knowledge;
    let news = 0;
    world.step(actions, this.rng, (event) => {
      news = fingerprint(news, rules.eventFor ? rules.eventFor(event, null) : event);
      if (!rules.eventFor) return;
      for (const seat of this.results.keys()) {
        knowledge[seat] = fingerprint(knowledge[seat] ?? seat, rules.eventFor(event, seat));
      }
    });
    return world.outcome ? undefined : node.follow(fingerprint(news, world.view(null)));
  }

  protected override playOut(world: Engine<T>, most: number): number {
    const { evaluate, playout } = this.context.settings;
    let steps = 0;
    for (; steps < Math.min(most, GUIDED_STEPS) && !this.isSettled(world); steps++) {
      if (playout) playOn(world, playout, this.rng);
      else this.#playGuided(world);
    }
    if (!evaluate && !world.outcome) this.#forecastView = world.view(null);
    return steps + super.playOut(world, most - steps);
  }

  protected learn(payoffs: readonly number[]): readonly number[] {
    const means = this.results.map((tally, seat) =>
      tally.count ? tally.mean : (payoffs[seat] ?? 0),
    );
    const view = this.#forecastView;
    const values = view ? this.#model.smooth(view, payoffs, means) : payoffs;
    for (const { seat, action } of this.#taken) {
      const tally = this.#advantages.get(action) ?? new Tally();
      tally.add((values[seat] as number) - (means[seat] as number));
      this.#advantages.set(action, tally);
    }
    return values;
  }

  #playGuided(world: Engine<T>): void {
    const actions = world.active.map((seat) => {
      const { spread } = this.resultsOf(seat);
      const legal = world.legalActions(seat);
      const action =
        this.rng.float() < GUIDED_SHARE
          ? this.#highest(legal, spread, (one) => this.#advantage(one))
          : pick(legal, this.rng);
      this.#taken.push({ seat, action });
      return action;
    });
    world.step(actions, this.rng);
  }

  #choose(node: SearchNode, world: Engine<T>, seat: Seat): T["action"] {
    const { isFair } = this.#worlds;
    // In a world that was made to fit the searcher's secrets, a rival would learn those.
    const learns = isFair || seat === this.context.seat;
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
    this.#taken.push({ seat, action });
    return action;
  }

  /**
   * In a large game a seat's knowledge seldom repeats, so each estimate starts from a broader one:
   * how the action does anywhere, then here whatever the seat's secrets, then here with these. A seat
   * that learns explores, and one that does not keeps to what is well tried.
   */
  #select(
    seat: Seat,
    legal: readonly T["action"][],
    pooled: Bandit,
    informed: Bandit | undefined,
    learns: boolean,
  ): T["action"] {
    const { spread } = this.resultsOf(seat);
    const usual = pooled.count > 0 ? pooled.mean : this.resultsOf(seat).mean;
    // From 2, so that the logarithm is above 0.
    const visits = (informed?.count ?? 0) + 2;
    // The more actions there are, the less each can be explored.
    const optimism = (EXPLORATION * spread) / Math.sqrt(Math.sqrt(legal.length));
    // A safe action taken again and again shrinks the spread, which must not end exploration.
    const fewestTries = Math.sqrt(visits) / legal.length;
    const log = roughLog(learns ? visits : visits + pooled.count);
    return this.#highest(legal, spread, (action) => {
      const broad = pooled.arms.get(action);
      const narrow = informed?.arms.get(action);
      if (learns && (narrow?.count ?? 0) + 1 < fewestTries) return Infinity;
      let estimate = usual + this.#advantage(action);
      estimate = broad?.meanGiven(estimate, POOLED_PRIOR) ?? estimate;
      estimate = narrow?.meanGiven(estimate, INFORMED_PRIOR) ?? estimate;
      return learns
        ? estimate + optimism * Math.sqrt(log / ((narrow?.count ?? 0) + INFORMED_PRIOR))
        : estimate - spread * Math.sqrt(log / ((broad?.count ?? 0) + POOLED_PRIOR));
    });
  }

  #advantage(action: string): number {
    return this.#advantages.get(action)?.meanGiven(0, ANYWHERE_PRIOR) ?? 0;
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
