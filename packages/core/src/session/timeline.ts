import type { Engine, GameTypes, Ruleset } from "../contract";
import type { Generator } from "../random/generator";

/** Undo replays fewer steps than this, however long the game, and short games never clone. */
const CHECKPOINT_EVERY = 256;

interface Checkpoint<T extends GameTypes> {
  readonly engine: Engine<T>;
  readonly rng: Generator;
}

/** An engine, its chance and the steps that led to it, able to go back to any of them. */
export class Timeline<T extends GameTypes> {
  engine: Engine<T>;
  // All the steps' actions in one list. A list for each step would burden the garbage collector.
  readonly #actions: T["action"][] = [];
  /** Entry `i` is how many actions the first `i` steps have. */
  readonly #ends = [0];
  #rng: Generator;
  readonly #rules: Ruleset<T>;
  readonly #options: T["options"];
  readonly #origin: Generator;
  /** Entry `i` is the game after `(i + 1) * CHECKPOINT_EVERY` steps. */
  readonly #checkpoints: Checkpoint<T>[] = [];
  /** The events of the step in play. */
  #events: T["event"][] | null = null;
  readonly #emit = (event: T["event"]): void => {
    // Most steps have one event, and a push onto an empty list would make room for seventeen.
    if (this.#events) this.#events.push(event);
    else this.#events = [event];
  };

  constructor(rules: Ruleset<T>, options: T["options"], origin: Generator) {
    this.#rules = rules;
    this.#options = options;
    this.#origin = origin;
    this.#rng = origin.copy();
    this.engine = rules.create(options, this.#rng);
  }

  get length(): number {
    return this.#ends.length - 1;
  }

  /** A copy of the steps from `from` up to `to`. */
  steps(from: number, to: number): T["action"][][] {
    const ends = this.#ends;
    return ends.slice(from, to).map((start, at) => this.#actions.slice(start, ends[from + at + 1]));
  }

  /** Applies checked actions. If the engine throws halfway, the game is put back as it was. */
  advance(actions: readonly T["action"][]): T["event"][] {
    this.#events = null;
    try {
      this.engine.step(actions, this.#rng, this.#emit);
      if ((this.length + 1) % CHECKPOINT_EVERY === 0) {
        this.#checkpoints.push({ engine: this.engine.clone(), rng: this.#rng.copy() });
      }
    } catch (error) {
      this.rewind(this.length);
      throw error;
    }
    for (let index = 0; index < actions.length; index++) {
      this.#actions.push(actions[index] as T["action"]);
    }
    this.#ends.push(this.#actions.length);
    return this.#events ?? [];
  }

  /** Goes back to the game after its first `length` steps. */
  rewind(length: number): void {
    const kept = Math.floor(length / CHECKPOINT_EVERY);
    const checkpoint = this.#checkpoints[kept - 1];
    const rng = (checkpoint?.rng ?? this.#origin).copy();
    const engine = checkpoint?.engine.clone() ?? this.#rules.create(this.#options, rng);
    for (const actions of this.steps(kept * CHECKPOINT_EVERY, length)) {
      engine.step(actions, rng);
    }
    this.engine = engine;
    this.#rng = rng;
    this.#actions.length = this.#ends[length] as number;
    this.#ends.length = length + 1;
    this.#checkpoints.length = kept;
  }
}
