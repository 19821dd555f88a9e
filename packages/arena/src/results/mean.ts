/** The standard normal's 97.5th percentile. */
const Z_95 = 1.959964;
/** Student's t in its place, for 1 to 4 degrees of freedom, where the expansion below is poor. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776];

/** A running mean and its confidence interval, by Welford's method. */
export class Mean {
  count = 0;
  value = 0;
  #squares = 0;

  add(sample: number, times = 1): this {
    if (times === 0) return this;
    const gap = sample - this.value;
    this.count += times;
    this.value += (gap * times) / this.count;
    this.#squares += times * gap * (sample - this.value);
    return this;
  }

  /** Half the width of the 95% interval, or `null` with fewer than two samples. */
  get margin(): number | null {
    const freedom = this.count - 1;
    return freedom < 1 ? null : studentT(freedom) * Math.sqrt(this.#squares / freedom / this.count);
  }

  /** Takes in another's samples. */
  merge(other: Mean): this {
    this.add(other.value, other.count).#squares += other.#squares;
    return this;
  }
}

/** The 97.5th percentile, by Fisher's expansion in 1/freedom. */
function studentT(freedom: number): number {
  const z = Z_95;
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  return SMALL_T[freedom - 1] ?? z + first / freedom + second / freedom ** 2;
}
