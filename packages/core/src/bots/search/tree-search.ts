import type { Engine, GameTypes, Rng, Seat } from "../../contract";
import type { Arm, Bandit } from "./bandit";
import type { Playouts } from "./playouts";
import { SearchNode } from "./search-node";
import type { Question, Survey } from "./survey";

/** One move's Monte Carlo tree search. A subclass says how the seats choose inside the tree. */
export abstract class TreeSearch<T extends GameTypes> {
  protected readonly question: Question<T>;
  protected readonly survey: Survey;
  protected readonly playouts: Playouts<T>;
  protected readonly rng: Rng;
  protected readonly root = new SearchNode();
  readonly #tries: { seat: Seat; bandit: Bandit; arm: Arm }[] = [];

  constructor(question: Question<T>, survey: Survey, playouts: Playouts<T>) {
    this.question = question;
    this.survey = survey;
    this.playouts = playouts;
    this.rng = question.rng;
  }

  /** Each iteration walks the tree to a new node, plays on from there, and credits its choices. */
  run(): T["action"] {
    while (this.question.budget.spend()) {
      const world = this.imagine();
      let node: SearchNode | undefined = this.root;
      while (node && this.playouts.goesOn(world)) node = this.stepInTree(node, world);
      this.learn(this.playouts.finish(world));
    }
    return this.decide();
  }

  protected abstract decide(): T["action"];

  /** The world for the next iteration. */
  protected abstract imagine(): Engine<T>;

  /** Plays a step, and returns the node that it leads to, unless that is new. */
  protected abstract stepInTree(node: SearchNode, world: Engine<T>): SearchNode | undefined;

  protected learn(values: readonly number[]): void {
    for (const { seat, bandit, arm } of this.#tries) bandit.credit(arm, values[seat] as number);
    this.#tries.length = 0;
  }

  /** Notes a choice, to be credited when the iteration ends. */
  protected noteTry(seat: Seat, bandit: Bandit, action: T["action"]): void {
    this.playouts.resultsOf(seat);
    this.#tries.push({ seat, bandit, arm: bandit.armOf(action) });
  }
}
