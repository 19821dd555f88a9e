/**
 * Gathers items that are cheaper to handle together, by keeping the batches some milliseconds
 * apart. While all items have the same owner, waiting would gather nothing, so they do not wait.
 */
export class Batcher<Item> {
  readonly #handle: (items: Item[]) => unknown;
  readonly #spacing: number;
  #items: Item[] = [];
  #lastOwner: unknown;
  #isShared = false;
  #isPlanned = false;
  #nextAt = 0;

  /** @param handle - It must not fail. If it gives a promise, the next batch waits for that. */
  constructor(spacing: number, handle: (items: Item[]) => unknown) {
    this.#spacing = spacing;
    this.#handle = handle;
  }

  add(item: Item, owner?: unknown): void {
    this.#items.push(item);
    this.#isShared ||= owner !== this.#lastOwner;
    this.#lastOwner = owner;
    this.#plan();
  }

  #plan(): void {
    if (this.#isPlanned || this.#items.length === 0) return;
    this.#isPlanned = true;
    const wait = this.#nextAt - performance.now();
    if (wait >= 1) setTimeout(() => this.#run(), wait);
    else setImmediate(() => this.#run());
  }

  async #run(): Promise<void> {
    const [items, spacing] = [this.#items, this.#isShared ? this.#spacing : 0];
    [this.#items, this.#isShared] = [[], false];
    await this.#handle(items);
    this.#nextAt = performance.now() + spacing;
    this.#isPlanned = false;
    this.#plan();
  }
}
