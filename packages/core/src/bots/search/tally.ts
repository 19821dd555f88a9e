/** The payoffs that something has brought so far. */
export class Tally {
  count = 0;
  sum = 0;
  #squares = 0;

  add(payoff: number): void {
    this.count++;
    this.sum += payoff;
    this.#squares += payoff * payoff;
  }

  /** 0 before the first. */
  get mean(): number {
    return this.sum / (this.count || 1);
  }

  get variance(): number {
    return Math.max(0, this.#squares / (this.count || 1) - this.mean * this.mean);
  }

  /** The standard deviation, or 1 while there is none, as a scale for exploration. */
  get spread(): number {
    return Math.sqrt(this.variance) || 1;
  }

  /** The mean, as if `weight` more payoffs had come to `prior`. */
  meanGiven(prior: number, weight: number): number {
    return (this.sum + prior * weight) / (this.count + weight);
  }
}
