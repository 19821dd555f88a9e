/** A token bucket: it holds so many, and fills from empty in so many milliseconds. */
export class TokenBucket {
  readonly #size: number;
  readonly #fillTime: number;
  #left: number;
  #at = performance.now();

  constructor(size: number, fillTime: number) {
    this.#size = size;
    this.#fillTime = fillTime;
    this.#left = size;
  }

  get isFull(): boolean {
    return this.#fill() >= this.#size;
  }

  /** Returns whether there was one to take. */
  take(): boolean {
    if (this.#fill() < 1) return false;
    this.#left--;
    return true;
  }

  giveBack(): void {
    this.#left++;
  }

  #fill(): number {
    const now = performance.now();
    const gained = ((now - this.#at) * this.#size) / this.#fillTime;
    [this.#left, this.#at] = [Math.min(this.#size, this.#left + gained), now];
    return this.#left;
  }
}
