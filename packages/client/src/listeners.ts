/** The listeners of one value, as a Svelte store has them. */
export class Listeners<Value> {
  readonly #listeners = new Set<(value: Value) => void>();

  add(listener: (value: Value) => void, value: Value): () => void {
    const entry = (latest: Value): void => listener(latest);
    entry(value);
    this.#listeners.add(entry);
    return (): void => {
      this.#listeners.delete(entry);
    };
  }

  call(value: Value): void {
    for (const listener of [...this.#listeners]) {
      try {
        if (this.#listeners.has(listener)) listener(value);
      } catch (error) {
        // As with a DOM event, the platform reports it, and the other listeners still hear.
        Promise.reject(error);
      }
    }
  }
}
