import { Listeners } from "@games/core/internal";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";

/** Anything that says when it has changed, as a `Connection` does. */
interface Subscribable {
  subscribe(listener: () => void): () => void;
}

/** One value that components can follow. */
export class Store<Value> implements Subscribable {
  #value: Value;
  readonly #listeners = new Listeners();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    this.changed();
  }

  /** Tells the listeners, as after a change inside the value. */
  changed(): void {
    this.#listeners.call();
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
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

/** Calls the latest `callback` every so many milliseconds, while they are given. */
export function useInterval(callback: () => void, milliseconds: number | false): void {
  const latest = useRef(callback);
  latest.current = callback;
  useLayoutEffect(() => {
    if (milliseconds === false) return;
    const timer = setInterval(() => latest.current(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}
