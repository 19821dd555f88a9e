const SAMPLES = 5;

/** The median of the latest few measurements, which one late packet does not move. */
export class RecentMedian {
  readonly #samples: number[] = [];

  /** It is 0 until there is a sample. */
  get value(): number {
    return this.#samples.toSorted((a, b) => a - b)[(this.#samples.length - 1) >> 1] ?? 0;
  }

  add(sample: number): void {
    if (this.#samples.push(sample) > SAMPLES) this.#samples.shift();
  }
}
