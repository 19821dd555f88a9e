import type { Seat } from "@games/core";
import type { Clocks, TimeControl } from "../types";

/** A seat's milliseconds at the table's time `now`, as a screen shows them. */
export function timeLeft({ remaining, running, at }: Clocks, seat: Seat, now: number): number {
  const spent = running.includes(seat) ? Math.max(0, now - at) : 0;
  return Math.max(0, (remaining[seat] as number) - spent);
}

/** A game clock with Fischer's increment. Several seats' time may run at once. */
export class Clock {
  readonly #increment: number;
  #clocks: Clocks;
  /** Each seat's time at the start of each step, for takebacks. */
  readonly #atStep = new Map<number, readonly number[]>();
  readonly #initial: readonly number[];

  constructor({ initial, increment }: Required<TimeControl>, seats: number) {
    this.#increment = increment;
    this.#initial = new Array(seats).fill(initial);
    this.#clocks = { remaining: this.#initial, running: [], at: 0 };
  }

  /** The first seat to run out of time if nobody acts, and when. */
  get nextFlag(): { seat: Seat; at: number } | null {
    const { remaining, running, at } = this.#clocks;
    const least = Math.min(...running.map((seat) => remaining[seat] as number));
    const seat = running.find((candidate) => remaining[candidate] === least);
    return seat === undefined ? null : { seat, at: at + least };
  }

  read(): Clocks {
    const { remaining, running, at } = this.#clocks;
    return { remaining: [...remaining], running: [...running], at };
  }

  /** Charges the running seats up to `at`, and stops. A timed seat that has `acted` gains time. */
  stop(at: number, acted?: Seat): void {
    const clocks = this.#clocks;
    const remaining = clocks.remaining.map((_, seat) => {
      const gains = seat === acted && clocks.running.includes(seat);
      return timeLeft(clocks, seat, at) + (gains ? this.#increment : 0);
    });
    this.#clocks = { remaining, running: [], at };
  }

  /** Runs the seats' clocks from `at`, in the step after the first `step`. */
  start(running: readonly Seat[], at: number, step: number): void {
    const { remaining } = this.#clocks;
    if (!this.#atStep.has(step)) this.#atStep.set(step, remaining);
    this.#clocks = { remaining, running, at };
  }

  /** Stops, with the time that the seats had after the first `step` steps. */
  rewind(step: number): void {
    for (const later of this.#atStep.keys()) if (later > step) this.#atStep.delete(later);
    const remaining = this.#atStep.get(step) ?? this.#initial;
    this.#clocks = { remaining, running: [], at: this.#clocks.at };
  }
}
