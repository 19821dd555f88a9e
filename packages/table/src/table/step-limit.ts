/** The time left to answer in a step. Like a clock, it runs only while the table does. */
export class StepLimit {
  #left: number | null = null;
  /** Since when it has been running, or `null` while it stands. */
  #since: number | null = null;

  get isSet(): boolean {
    return this.#left !== null;
  }

  get endsAt(): number | null {
    return this.#left === null || this.#since === null ? null : this.#since + this.#left;
  }

  /** Stands at a new step's limit. */
  reset(within: number | null): void {
    this.#left = within;
    this.#since = null;
  }

  /** Counts up to `now`, and then runs on `from` a moment, or with `null` stands. */
  settle(now: number, from: number | null): void {
    if (this.#left === null) return;
    this.#left = Math.max(0, this.#left - Math.max(0, now - (this.#since ?? now)));
    this.#since = from;
  }
}
