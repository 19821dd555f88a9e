import type { GameTypes, Seat } from "@games/core";
import type { SeatTree, SequenceForm } from "./tree/sequence-form";

/** How a strategy does when every seat follows it. */
export interface Appraisal {
  readonly strategy: Float64Array;
  readonly values: number[];
  readonly exploitability: number;
}

/** The strategy that each seat follows, as the chance that it plays each of its sequences. */
export class Profile {
  readonly #trees: readonly SeatTree[];
  readonly #reaches: Float64Array[];
  readonly #values: Float64Array[];
  readonly #parts: Float64Array;

  constructor({ seats }: SequenceForm<GameTypes>) {
    this.#trees = seats;
    this.#parts = new Float64Array(seats[0]?.leafPayoffs.length ?? 0);
    this.#reaches = seats.map(({ parents }) => new Float64Array(parents.length).fill(1));
    this.#values = seats.map(({ parents }) => new Float64Array(parents.length));
  }

  /** Lets the seat follow the strategy. Returns the chance that it plays each sequence. */
  follow(seat: Seat, strategy: Float64Array): Float64Array {
    const { parents, slots } = this.#trees[seat] as SeatTree;
    const reach = this.#reaches[seat] as Float64Array;
    for (let sequence = 1; sequence < reach.length; sequence++) {
      const chance = strategy[slots[sequence] as number] as number;
      reach[sequence] = (reach[parents[sequence] as number] as number) * chance;
    }
    return reach;
  }

  /**
   * For each of the seat's sequences, its counterfactual value from the leaves that end it: their
   * payoffs, each times the chance that the draws and the other seats lead there. The caller may
   * change the array, which is good until the next call.
   */
  leafValues(seat: Seat): Float64Array {
    const { leafSequences, leafPayoffs } = this.#trees[seat] as SeatTree;
    const values = (this.#values[seat] as Float64Array).fill(0);
    const others = this.#trees
      .map((tree, other) => ({
        sequences: tree.leafSequences,
        reach: this.#reaches[other] as Float64Array,
      }))
      .filter((_, other) => other !== seat);
    // Most of a solve is spent here, so one other seat shares the pass that adds the leaves up.
    const last = others.pop() ?? { sequences: leafSequences, reach: values.map(() => 1) };
    let parts = leafPayoffs;
    for (const other of others) parts = weigh(parts, other, this.#parts);
    addUp(parts, last, leafSequences, values);
    return values;
  }

  /** Lets every seat follow the strategy, and finds what each would gain by its best response. */
  appraise(strategy: Float64Array): Appraisal {
    const reaches = this.#trees.map((_, seat) => this.follow(seat, strategy));
    let gains = 0;
    const values = reaches.map((reach, seat) => {
      const leafValues = this.leafValues(seat);
      const value = leafValues.reduce((sum, part, at) => sum + part * (reach[at] as number), 0);
      // Rounding can leave a best response a hair below the strategy itself.
      gains += Math.max(0, bestResponse(this.#trees[seat] as SeatTree, leafValues) - value);
      return value;
    });
    return { strategy, values, exploitability: gains / values.length };
  }
}

/** One seat's sequence for each leaf, and the chance that it plays each sequence. */
interface Play {
  readonly sequences: Int32Array;
  readonly reach: Float64Array;
}

/** Each leaf's part times the chance that one seat plays to that leaf. */
function weigh(
  parts: Float64Array,
  { sequences, reach }: Play,
  result: Float64Array,
): Float64Array {
  for (let leaf = 0; leaf < parts.length; leaf++) {
    result[leaf] = (parts[leaf] as number) * (reach[sequences[leaf] as number] as number);
  }
  return result;
}

/** Weighs the parts likewise, and adds each to the value of the leaf's `own` sequence. */
function addUp(
  parts: Float64Array,
  { sequences, reach }: Play,
  own: Int32Array,
  values: Float64Array,
): void {
  for (let leaf = 0; leaf < parts.length; leaf++) {
    const chance = reach[sequences[leaf] as number] as number;
    const sequence = own[leaf] as number;
    values[sequence] = (values[sequence] as number) + chance * (parts[leaf] as number);
  }
}

/** What the seat gets by taking the best action in each decision, from the last to the first. */
function bestResponse({ starts, parents }: SeatTree, values: Float64Array): number {
  for (let decision = starts.length - 2; decision >= 0; decision--) {
    const start = starts[decision] as number;
    const end = starts[decision + 1] as number;
    let best = -Infinity;
    for (let sequence = start; sequence < end; sequence++) {
      best = Math.max(best, values[sequence] as number);
    }
    const parent = parents[start] as number;
    values[parent] = (values[parent] as number) + best;
  }
  return values[0] as number;
}
