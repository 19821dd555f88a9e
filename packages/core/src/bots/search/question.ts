import type { Engine, GameTypes, Rng, Ruleset, Seat } from "../../contract";
import { now } from "../../now";
import type { MctsSettings } from "../mcts-settings";

/** An imagined game. A search works on any, so it knows nothing of its types. */
export type World = Engine<GameTypes>;

/** The choice that a search is to make. */
export interface Question {
  readonly rules: Ruleset<GameTypes>;
  readonly settings: MctsSettings<GameTypes>;
  readonly budget: Budget;
  readonly seat: Seat;
  readonly view: object;
  readonly legal: readonly string[];
  readonly rng: Rng;
  /** A world that fits a view: by default, the searcher's. */
  imagine(view?: object): World;
}

/** The iterations and the time that one move may take. */
export class Budget {
  readonly iterations: number;
  readonly #milliseconds: number;
  readonly #start = now();
  #spent = 0;

  constructor({ iterations, milliseconds }: { iterations: number; milliseconds: number }) {
    this.iterations = iterations;
    this.#milliseconds = milliseconds;
  }

  /** How much has gone, from 0 to 1, of the limit that is nearer. */
  get used(): number {
    const time = this.#milliseconds < Infinity ? (now() - this.#start) / this.#milliseconds : 0;
    return Math.max(time, this.#spent / this.iterations);
  }

  /** Takes an iteration, unless that share of the budget has gone. */
  spend(share = 1): boolean {
    if (this.used >= share) return false;
    this.#spent++;
    return true;
  }
}
