const FIRST_BATCH = 32;
/** A long batch is made in parts of at most this many rounds, so that a budget can stop it. */
const LONGEST_PART = 256;
const MOST_BATCHES = 34;

/** A source of layouts. */
export interface Sampler {
  /** Goes on for so many rounds, and gives the share of them with a ship on each square. */
  sample(rounds: number): Float64Array;
}

/**
 * A sampler's results in batches of equal length, whose spread tells the error of their mean. That is
 * true only of batches that outlast a walk's memory, so they are merged in pairs as it goes on.
 */
export class BatchMeans {
  /** All the rounds made so far. */
  rounds = 0;
  readonly #sampler: Sampler;
  #batches: Float64Array[] = [];
  #batchLength = FIRST_BATCH;
  #parts: Float64Array[] = [];

  constructor(sampler: Sampler) {
    this.#sampler = sampler;
    // This only serves to forget a walk's start.
    sampler.sample(FIRST_BATCH);
  }

  get batches(): number {
    return this.#batches.length;
  }

  /** Whether the last `advance` finished a batch. */
  get hasNewBatch(): boolean {
    return this.#parts.length === 0;
  }

  advance(): void {
    const rounds = Math.min(this.#batchLength, LONGEST_PART);
    this.rounds += rounds;
    this.#parts.push(this.#sampler.sample(rounds));
    if (this.#parts.length * rounds < this.#batchLength) return;
    this.#batches.push(meanOf(this.#parts.splice(0)));
    if (this.#batches.length < MOST_BATCHES) return;
    // The oldest pair goes, so that a longer walk also forgets more of its start.
    const kept = this.#batches.slice(2);
    this.#batches = Array.from({ length: kept.length / 2 }, (_, pair) =>
      meanOf(kept.slice(2 * pair, 2 * pair + 2)),
    );
    this.#batchLength *= 2;
  }

  /** Each square's mean, and the variance of that mean. */
  summarise(): { means: Float64Array; variances: Float64Array } {
    const batches = this.#batches;
    const means = meanOf(batches);
    const variances = new Float64Array(means.length);
    const divisor = batches.length * Math.max(1, batches.length - 1);
    for (const batch of batches) {
      for (let square = 0; square < means.length; square++) {
        const gap = (batch[square] as number) - (means[square] as number);
        (variances[square] as number) += (gap * gap) / divisor;
      }
    }
    return { means, variances };
  }
}

function meanOf(lists: readonly Float64Array[]): Float64Array {
  const sums = new Float64Array(lists[0]?.length ?? 0);
  for (const list of lists) {
    for (let at = 0; at < sums.length; at++) (sums[at] as number) += list[at] as number;
  }
  return sums.map((sum) => sum / lists.length);
}
