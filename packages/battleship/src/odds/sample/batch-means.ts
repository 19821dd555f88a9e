const FIRST_BATCH = 32;
/** A long batch is made in parts of at most this many rounds, so that a budget can stop it. */
const LONGEST_PART = 256;
const MOST_BATCHES = 34;

/** After each part of the work. */
export interface Progress {
  /** All the rounds made so far. */
  readonly rounds: number;
  readonly batches: readonly Float64Array[];
  readonly hasNewBatch: boolean;
}

/**
 * The means of batches of equal length, whose spread tells the error of their own mean. That is true
 * only of batches that outlast a walk's memory, so they are merged in pairs as it goes on.
 *
 * @param sample - Goes on for so many rounds, and gives their mean.
 */
export function* batchMeans(sample: (rounds: number) => Float64Array): Generator<Progress, never> {
  // This only serves to forget a walk's start.
  sample(FIRST_BATCH);
  const parts: Float64Array[] = [];
  let batches: Float64Array[] = [];
  for (let length = FIRST_BATCH, rounds = 0; ; ) {
    const part = Math.min(length, LONGEST_PART);
    rounds += part;
    parts.push(sample(part));
    if (parts.length * part === length) batches.push(meanOf(parts.splice(0)));
    if (batches.length === MOST_BATCHES) {
      // The oldest pair goes, so that a longer walk also forgets more of its start.
      const kept = batches.slice(2);
      batches = kept.flatMap((_, at) => (at % 2 ? [] : [meanOf(kept.slice(at, at + 2))]));
      length *= 2;
    }
    yield { rounds, batches, hasNewBatch: parts.length === 0 };
  }
}

/** Each square's mean, and the variance of that mean. */
export function summarise({ batches }: Progress): { means: Float64Array; variances: Float64Array } {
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

function meanOf(lists: readonly Float64Array[]): Float64Array {
  const sums = new Float64Array(lists[0]?.length ?? 0);
  for (const list of lists) {
    for (let at = 0; at < sums.length; at++) (sums[at] as number) += list[at] as number;
  }
  return sums.map((sum) => sum / lists.length);
}
