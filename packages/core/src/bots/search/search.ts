import type { Engine, GameTypes, Outcome, Rng, Ruleset, Seat } from "../../contract";
import { InputReader } from "../../input-reader";
import { payoffs } from "../../outcome";
import type { MctsSettings } from "../mcts-settings";
import type { Arm, Bandit } from "./bandit";
import { playOn } from "./playout";
import { SearchNode } from "./search-node";
import type { Survey } from "./survey";
import { Tally } from "./tally";

/** Short playouts are quicker and less noisy, so they grow only while they learn nothing. */
const FIRST_HORIZON = 30;
export const LAST_HORIZON = 320;
const UNENDED_BEFORE_DOUBLING = 100;
/** A win or a loss fades towards a draw by this much a step, so a near win beats a far one. */
const DISCOUNT = 0.995;

/** The choice that a search is to make. */
export interface SearchContext<T extends GameTypes> {
  readonly survey: Survey;
  readonly rules: Ruleset<T>;
  readonly settings: MctsSettings<T>;
  readonly seat: Seat;
  readonly view: T["view"];
  readonly rng: Rng;
  imagine(view: T["view"], rng: Rng): Engine<T>;
}

/** One move's Monte Carlo tree search. A subclass says how the seats choose inside the tree. */
export abstract class Search<T extends GameTypes> {
  protected readonly context: SearchContext<T>;
  protected readonly rng: Rng;
  protected readonly root = new SearchNode();
  /** What each seat that has acted so far got. A turn does not say how many seats there are. */
  protected readonly results: Tally[] = [];
  readonly #tries: { seat: Seat; bandit: Bandit; arm: Arm }[] = [];
  readonly #evaluate: MctsSettings<T>["evaluate"];
  #evaluation: readonly number[] | null = null;
  #hasScores: boolean;
  #horizon: number;
  #unended = 0;

  constructor(context: SearchContext<T>) {
    const { rng, seat, settings } = context;
    const { hasScores, hasSecrets } = context.survey;
    this.context = context;
    this.rng = rng;
    this.#evaluate = settings.evaluate;
    this.#hasScores = hasScores;
    // Scores have no draw for a short playout to stand for, secrets come out late, and an
    // evaluation ends playouts by itself.
    const isLong = hasScores || hasSecrets || settings.evaluate !== undefined;
    this.#horizon = settings.horizon ?? (isLong ? LAST_HORIZON : FIRST_HORIZON);
    this.resultsOf(seat);
  }

  /** Walks the tree to a new node, plays on from there, and credits each choice made in the tree. */
  iterate(): void {
    const world = this.imagine();
    let node: SearchNode | undefined = this.root;
    let steps = 0;
    for (; node && steps < this.#horizon && !world.outcome; steps++) {
      node = this.stepInTree(node, world);
    }
    this.#evaluation = null;
    steps += this.playOut(world, this.#horizon - steps);
    const values = this.learn(this.#valuesOf(world.outcome, steps));
    this.results.forEach((results, seat) => {
      results.add(values[seat] as number);
    });
    for (const { seat, bandit, arm } of this.#tries) bandit.credit(arm, values[seat] as number);
    this.#tries.length = 0;
  }

  /** The action to play. */
  abstract decide(legal: readonly T["action"][]): T["action"];

  /** The world for the next iteration. */
  protected abstract imagine(): Engine<T>;

  /** Plays a step, and returns the node that it leads to, unless that is new. */
  protected abstract stepInTree(node: SearchNode, world: Engine<T>): SearchNode | undefined;

  /** Takes in an iteration's payoffs, and returns those to credit. */
  protected abstract learn(values: readonly number[]): readonly number[];

  /** Plays on beyond the tree, for `most` steps at most. Returns how many it played. */
  protected playOut(world: Engine<T>, most: number): number {
    const { playout } = this.context.settings;
    const { rng } = this;
    let steps = 0;
    for (; !this.isSettled(world) && steps < most; steps++) playOn(world, playout, rng);
    return steps;
  }

  /** Whether the world's worth is known, from its outcome or from the game's evaluation. */
  protected isSettled(world: Engine<T>): boolean {
    if (world.outcome) return true;
    if (this.#evaluate) this.#evaluation ??= this.#evaluate(world) ?? null;
    return this.#evaluation !== null;
  }

  /** Notes a choice, to be credited when the iteration ends. */
  protected noteTry(seat: Seat, bandit: Bandit, action: T["action"]): void {
    this.resultsOf(seat);
    this.#tries.push({ seat, bandit, arm: bandit.armOf(action) });
  }

  protected resultsOf(seat: Seat): Tally {
    while (this.results.length <= seat) this.results.push(new Tally());
    return this.results[seat] as Tally;
  }

  /** What a world that has ended, or has been evaluated or cut off, is worth to each seat. */
  #valuesOf(outcome: Outcome | null, steps: number): readonly number[] {
    const seats = this.results.length;
    const values = outcome ? payoffs(outcome, seats) : this.#evaluation;
    if (values === null) {
      this.#cutOff();
      return this.results.map((tally) => (this.#hasScores ? tally.mean : 0));
    }
    this.#unended = 0;
    this.#hasScores ||= outcome?.scores !== undefined;
    if (!(values.length >= seats && values.every(Number.isFinite))) {
      const name = outcome ? "An outcome's scores" : "An evaluation";
      new InputReader(values, name).refuse("must be a finite number for each seat");
    }
    if (this.#hasScores || !outcome) return values;
    // `**` may round differently on another machine.
    let discount = 1;
    for (let step = 0; step < steps; step++) discount *= DISCOUNT;
    return values.map((value) => value * discount);
  }

  #cutOff(): void {
    if (++this.#unended < UNENDED_BEFORE_DOUBLING) return;
    this.#horizon = this.context.settings.horizon ?? Math.min(2 * this.#horizon, LAST_HORIZON);
    this.#unended = 0;
  }
}
