import type { GameTypes, Prompt, Seat } from "@games/core";

/**
 * A game with its tree boiled down to what payoffs depend on. A *sequence* is all that one seat has
 * seen and chosen, up to one of its actions. A leaf is reached if every seat plays its sequence.
 */
export interface SequenceForm<T extends GameTypes> {
  readonly states: readonly InformationState<T>[];
  readonly seats: readonly SeatTree[];
  /** The length of a strategy: one chance for each action of each state. */
  readonly slots: number;
  readonly positions: number;
}

/** A view in which a seat acts. A policy has one set of chances for it, however it came about. */
export interface InformationState<T extends GameTypes> {
  readonly seat: Seat;
  readonly view: T["view"];
  readonly legalActions: readonly T["action"][];
  readonly prompts: readonly Prompt[];
  /** The legal actions that are not excluded. */
  readonly actions: readonly T["action"][];
  /** Where the chances of `actions` start in a strategy. */
  readonly slot: number;
}

/** One seat's decisions, with perfect recall. Sequence 0 is the empty one, and parents come first. */
export interface SeatTree {
  /** Decision `d` chooses among the sequences from `starts[d]` up to `starts[d + 1]`. */
  readonly starts: Int32Array;
  /** For each sequence, the one that it extends. */
  readonly parents: Int32Array;
  /** For each sequence, where a strategy holds the chance of its last action. */
  readonly slots: Int32Array;
  /** For each leaf, this seat's sequence. */
  readonly leafSequences: Int32Array;
  /** For each leaf, this seat's payoff times the chance of the draws that lead there. */
  readonly leafPayoffs: Float64Array;
}

/** Builds a {@link SeatTree}. */
export class SeatTreeBuilder {
  readonly #starts = [1];
  readonly #parents = [0];
  readonly #slots = [0];
  readonly #leafSequences: number[] = [];
  readonly #leafPayoffs: number[] = [];

  /** Returns the sequence of the decision's first action. Those of the others follow it. */
  addDecision(parent: number, { slot, actions }: InformationState<GameTypes>): number {
    const first = this.#parents.length;
    for (let index = 0; index < actions.length; index++) {
      this.#parents.push(parent);
      this.#slots.push(slot + index);
    }
    this.#starts.push(this.#parents.length);
    return first;
  }

  addLeaf(sequence: number, payoff: number): void {
    this.#leafSequences.push(sequence);
    this.#leafPayoffs.push(payoff);
  }

  build(): SeatTree {
    return {
      starts: new Int32Array(this.#starts),
      parents: new Int32Array(this.#parents),
      slots: new Int32Array(this.#slots),
      leafSequences: new Int32Array(this.#leafSequences),
      leafPayoffs: new Float64Array(this.#leafPayoffs),
    };
  }
}
