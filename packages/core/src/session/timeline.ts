import type { Engine, GameTypes, Ruleset } from "../contract";
import type { Generator } from "../random/generator";

/** Undo replays fewer steps than this, however long the game, and short games never clone. */
const CHECKPOINT_EVERY = 256;

/** Steps, with all their actions in one list. A list for each would burden the garbage collector. */
interface Stretch<T extends GameTypes> {
  readonly actions: T["action"][];
  /** Entry `i` is how many actions its first `i` steps have. */
  readonly ends: number[];
  /** The game at its start, which for the first is made anew. */
  readonly engine: Engine<T> | undefined;
  readonly rng: Generator;
}

function stepsOf<T extends GameTypes>({ actions, ends }: Stretch<T>): T["action"][][] {
  return ends.slice(1).map((end, at) => actions.slice(ends[at], end));
}

/** An engine, its chance and the steps that led to it, able to go back to any of them. */
export class Timeline<T extends GameTypes> {
  engine: Engine<T>;
  length = 0;
  /** One for each checkpoint. Short lists are also spared the cost of growing huge. */
  readonly #stretches: Stretch<T>[];
  #rng: Generator;
  readonly #rules: Ruleset<T>;
  readonly #options: T["options"];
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
    this.#stretches = [{ actions: [], ends: [0], engine: undefined, rng: origin }];
    this.#rng = origin.copy();
    this.engine = rules.create(options, this.#rng);
  }

  /** A copy of the steps. */
  steps(): T["action"][][] {
    return this.#stretches.flatMap(stepsOf);
  }

  /** Applies checked actions. If the engine throws halfway, the game is put back as it was. */
  advance(actions: readonly T["action"][]): T["event"][] {
    const stretches = this.#stretches;
    const last = stretches[stretches.length - 1] as Stretch<T>;
    this.#events = null;
    try {
      this.engine.step(actions, this.#rng, this.#emit);
      if (last.ends.length === CHECKPOINT_EVERY) {
        stretches.push({
          actions: [],
          ends: [0],
          engine: this.engine.clone(),
          rng: this.#rng.copy(),
        });
      }
    } catch (error) {
      this.rewind(this.length);
      throw error;
    }
    for (let index = 0; index < actions.length; index++) {
      last.actions.push(actions[index] as T["action"]);
    }
    last.ends.push(last.actions.length);
    this.length++;
    return this.#events ?? [];
  }

  /** Goes back to the game after its first `length` steps. */
  rewind(length: number): void {
    const kept = Math.floor(length / CHECKPOINT_EVERY);
    const stretch = this.#stretches[kept] as Stretch<T>;
    const rest = length % CHECKPOINT_EVERY;
    const rng = stretch.rng.copy();
    const engine = stretch.engine?.clone() ?? this.#rules.create(this.#options, rng);
    for (const actions of stepsOf(stretch).slice(0, rest)) engine.step(actions, rng);
    this.engine = engine;
    this.#rng = rng;
    this.length = length;
    stretch.actions.length = stretch.ends[rest] as number;
    stretch.ends.length = rest + 1;
    this.#stretches.length = kept + 1;
  }
}
