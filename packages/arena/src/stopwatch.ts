/** How often a stopwatch must be read, in milliseconds. */
export const TICK = 10;
const STALL = 10 * TICK;

/**
 * Measures the time that this thread was awake for. A long gap between two readings means that the
 * host was stopped or starved, which is no bot's fault, and counts as one tick.
 */
export class Stopwatch {
  #last = performance.now();
  #elapsed = 0;

  read(): number {
    const now = performance.now();
    this.#elapsed += now - this.#last > STALL ? TICK : now - this.#last;
    this.#last = now;
    return this.#elapsed;
  }
}
