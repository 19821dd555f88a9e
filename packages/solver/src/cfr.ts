import type { GameTypes, Seat } from "@games/core";
import { Profile } from "./profile";
import type { SeatTree, SequenceForm } from "./tree/sequence-form";

/**
 * Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), with the seats taking
 * turns to learn. Regrets are kept by information state, so that the result needs only the view.
 */
export class Cfr {
  iterations = 0;
  readonly #form: SequenceForm<GameTypes>;
  readonly #profile: Profile;
  /** For each seat, where each of its states' slots start and end, in pairs. */
  readonly #spans: Int32Array[];
  readonly #regrets: Float64Array;
  readonly #current: Float64Array;
  readonly #totals: Float64Array;

  constructor(form: SequenceForm<GameTypes>) {
    this.#form = form;
    this.#profile = new Profile(form);
    this.#spans = form.seats.map((_, seat) => {
      const own = form.states.filter((state) => state.seat === seat);
      return new Int32Array(own.flatMap(({ slot, actions }) => [slot, slot + actions.length]));
    });
    this.#regrets = new Float64Array(form.slots);
    this.#totals = new Float64Array(form.slots);
    this.#current = this.average();
    for (const seat of form.seats.keys()) this.#profile.follow(seat, this.#current);
  }

  iterate(): void {
    this.iterations++;
    for (const seat of this.#form.seats.keys()) {
      this.#addRegrets(seat);
      this.#discountRegrets(seat);
      normalise(this.#regrets, this.#spans[seat] as Int32Array, this.#current);
      this.#addToAverage(seat);
    }
  }

  /**
   * The average of the strategies so far, which is what nears an equilibrium.
   *
   * @param least - A chance below this share of its state's largest becomes 0.
   */
  average(least = 0): Float64Array {
    const strategy = this.#totals.slice();
    for (const { slot, actions } of least > 0 ? this.#form.states : []) {
      const weights = strategy.subarray(slot, slot + actions.length);
      const floor = least * weights.reduce((most, weight) => Math.max(most, weight));
      weights.set(weights.map((weight) => (weight < floor ? 0 : weight)));
    }
    for (const spans of this.#spans) normalise(strategy, spans, strategy);
    return strategy;
  }

  /** Adds how much better each action would have done than the current mix. */
  #addRegrets(seat: Seat): void {
    const { starts, parents, slots } = this.#form.seats[seat] as SeatTree;
    const values = this.#profile.leafValues(seat);
    const regrets = this.#regrets;
    const current = this.#current;
    for (let decision = starts.length - 2; decision >= 0; decision--) {
      const start = starts[decision] as number;
      const end = starts[decision + 1] as number;
      let mixed = 0;
      for (let sequence = start; sequence < end; sequence++) {
        mixed += (current[slots[sequence] as number] as number) * (values[sequence] as number);
      }
      for (let sequence = start; sequence < end; sequence++) {
        const slot = slots[sequence] as number;
        regrets[slot] = (regrets[slot] as number) + (values[sequence] as number) - mixed;
      }
      const parent = parents[start] as number;
      values[parent] = (values[parent] as number) + mixed;
    }
  }

  /** The paper's exponents: 3/2 for positive regrets, and 0 for negative ones. */
  #discountRegrets(seat: Seat): void {
    // `**` may round differently on another machine; a square root may not.
    const power = this.iterations * Math.sqrt(this.iterations);
    const keep = power / (power + 1);
    const spans = this.#spans[seat] as Int32Array;
    const regrets = this.#regrets;
    for (let span = 0; span < spans.length; span += 2) {
      for (let slot = spans[span] as number; slot < (spans[span + 1] as number); slot++) {
        const regret = regrets[slot] as number;
        regrets[slot] = regret * (regret > 0 ? keep : 0.5);
      }
    }
  }

  /** Later strategies count for more, by the square of their number. */
  #addToAverage(seat: Seat): void {
    const { slots } = this.#form.seats[seat] as SeatTree;
    const reach = this.#profile.follow(seat, this.#current);
    const weight = this.iterations * this.iterations;
    const totals = this.#totals;
    for (let sequence = 1; sequence < slots.length; sequence++) {
      const slot = slots[sequence] as number;
      totals[slot] = (totals[slot] as number) + weight * (reach[sequence] as number);
    }
  }
}

/** In each span, chances in proportion to the positive weights, or even ones if there are none. */
function normalise(weights: Float64Array, spans: Int32Array, chances: Float64Array): void {
  for (let span = 0; span < spans.length; span += 2) {
    const start = spans[span] as number;
    const end = spans[span + 1] as number;
    let sum = 0;
    for (let slot = start; slot < end; slot++) sum += Math.max(0, weights[slot] as number);
    for (let slot = start; slot < end; slot++) {
      chances[slot] = sum > 0 ? Math.max(0, weights[slot] as number) / sum : 1 / (end - start);
    }
  }
}
