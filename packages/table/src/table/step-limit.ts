/** The time left to answer in a step. Like a clock, it runs only while the table does. */
export class StepLimit {
  #left: number | null;
  /** Since when it has been running, or `null` while it stands. */
  #since: number | null = null;

  constructor(within: number | null) {
    this.#left = within;
  }

  get isSet(): boolean {
    return this.#left !== null;
  }

  get endsAt(): number | null {
    return this.#left === null || this.#since === null ? null : this.#since + this.#left;
  }

  /** Counts up to `now`, and then runs on `from` a moment, or with `null` stands. */
  settle(now: number, from: number | null): void {
    if (this.#left === null) return;
    this.#left = Math.max(0, this.#left - Math.max(0, now - (this.#since ?? now)));
    this.#since = from;
  }
}
