const STALL_MS = 100;

/**
 * Measures the time that this thread was awake for. A long gap between two readings means that the
 * host was stopped or starved, which is no user's fault, and counts as one tick.
 */
export class Stopwatch {
  readonly #tick: number;
  #last = performance.now();
  #elapsed = 0;

  /** @param tick - How often it is read, in milliseconds. */
  constructor(tick: number) {
    this.#tick = tick;
  }

  read(): number {
    const now = performance.now();
    this.#elapsed += now - this.#last > STALL_MS ? this.#tick : now - this.#last;
    this.#last = now;
    return this.#elapsed;
  }

  restart(): void {
    this.#last = performance.now();
    this.#elapsed = 0;
  }
}
