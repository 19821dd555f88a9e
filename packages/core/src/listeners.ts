/** Listeners that may subscribe, stop, throw or cause another change while they are being called. */
export class Listeners {
  readonly #listeners = new Set<() => void>();
  #isCalling = false;
  #isDue = false;

  add(listener: () => void): () => void {
    const entry = (): void => listener();
    this.#listeners.add(entry);
    return (): void => {
      this.#listeners.delete(entry);
    };
  }

  /** A change that a listener causes is told after this round, so that the stack stays flat. */
  call(): void {
    this.#isDue = true;
    if (this.#isCalling) return;
    this.#isCalling = true;
    while (this.#isDue) {
      this.#isDue = false;
      for (const listener of this.#listeners) {
        try {
          listener();
        } catch (error) {
          // As with a DOM event, the platform reports it, and the change stands.
          Promise.reject(error);
        }
      }
    }
    this.#isCalling = false;
  }
}
