/** Nodes between looks at the clock: about a tenth of a millisecond. */
const POLL_EVERY = 512;

export function now(): number {
  return (globalThis as unknown as { performance: { now(): number } }).performance.now();
}

/** Says when a search has to stop. */
export class Budget {
  readonly #nodes: number;
  #deadline: number;
  readonly #shouldStop: (() => boolean) | undefined;

  constructor(nodes: number, milliseconds = Infinity, shouldStop?: () => boolean) {
    this.#nodes = nodes;
    this.#deadline = milliseconds === Infinity ? Infinity : now() + milliseconds;
    this.#shouldStop = shouldStop;
  }

  /** This budget, with no more than `nodes` in all. */
  capped(nodes: number): Budget {
    const budget = new Budget(Math.min(nodes, this.#nodes), Infinity, this.#shouldStop);
    budget.#deadline = this.#deadline;
    return budget;
  }

  /** How many more nodes to search before asking again. 0 means stop. */
  grant(searched: number): number {
    const isLate = this.#deadline !== Infinity && now() >= this.#deadline;
    // The first batch is as quick as any other, and is nearly always enough for a sound move.
    if (searched > 0 && (isLate || this.#shouldStop?.())) return 0;
    return Math.max(0, Math.min(POLL_EVERY, this.#nodes - searched));
  }
}
