import { useLayoutEffect, useReducer } from "preact/hooks";

/** Anything that says when it has changed, as a `Connection` does. */
interface Subscribable {
  subscribe(listener: () => void): () => void;
}

/** One value that components can follow. */
export class Store<Value> implements Subscribable {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** Returns a function that draws the component again. */
export function useRedraw(): () => void {
  const [, dispatch] = useReducer<number, void>((count) => count + 1, 0);
  return dispatch;
}

/** Draws the component again whenever `source` changes. */
export function useChanges(source: Subscribable | undefined): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    // It may have changed between the drawing and this effect.
    redraw();
    return source?.subscribe(redraw);
  }, [source, redraw]);
}
