/** Does a batch of work, and says how many units (steps, nodes, games) that was. */
export type Work = () => number | Promise<number>;

interface Timing {
  readonly rounds?: number;
  readonly milliseconds?: number;
  readonly inProcess?: boolean;
}

/** Each work's median units a second, over its {@link ratesByRound}. */
export async function rates<Name extends string>(
  works: Record<Name, Work>,
  timing?: Timing,
): Promise<Record<Name, number>> {
  const rounds = Object.entries<number[]>(await ratesByRound(works, timing));
  return Object.fromEntries(rounds.map(([name, samples]) => [name, median(samples)])) as Record<
    Name,
    number
  >;
}

/**
 * Each work's units a second in each round. The works take turns, after a round of warm-up,
 * so that a busy moment of the machine falls on all of them alike.
 *
 * Work that is all `inProcess` is timed by {@link stopwatch}, which leaves out other programs' turns.
 */
export async function ratesByRound<Name extends string>(
  works: Record<Name, Work>,
  { rounds = 7, milliseconds = 500, inProcess = false }: Timing = {},
): Promise<Record<Name, number[]>> {
  const entries = Object.entries<Work>(works).map(([name, work]) => ({
    name,
    work,
    samples: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { work, samples } of entries) {
      const start = performance.now();
      const ownTime = stopwatch();
      let units = 0;
      do units += await work();
      while (performance.now() - start < milliseconds);
      const elapsed = inProcess ? ownTime() : performance.now() - start;
      if (round > 0) samples.push((units * 1000) / elapsed);
    }
  }
  const named = entries.map(({ name, samples }) => [name, samples]);
  return Object.fromEntries(named);
}

/**
 * Starts timing, and gives a function that tells the milliseconds since. The clock also counts
 * other processes, and CPU time other threads, so the lesser is kept.
 */
export function stopwatch(): () => number {
  const usage = process.cpuUsage();
  const start = performance.now();
  return (): number => {
    const elapsed = performance.now() - start;
    const { user, system } = process.cpuUsage(usage);
    return Math.min(elapsed, (user + system) / 1000);
  };
}

export function median(samples: readonly number[]): number {
  return [...samples].sort((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}

/** The mean of independent samples, and its standard error. */
export function meanAndError(samples: readonly number[]): { mean: number; error: number } {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (samples.length - 1) / samples.length) };
}
