import { InputReader, isGameError } from "@games/core";
import { Listeners } from "@games/core/internal";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";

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

/**
 * A ref whose element takes the focus when it appears in place of whatever had it, so that the
 * keyboard goes on from there. Unless `always`, it leaves the focus with anything still on the page.
 */
export function useFallbackFocus<Target extends HTMLElement>({
  always = false,
} = {}): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    if (always || document.activeElement === document.body)
      ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}

/** The window's own events, and one of the document's that bubbles up to it. */
type WindowEvents = WindowEventMap & { visibilitychange: Event };

/** Calls the latest `listener` for each of the window's `type` events while the component is up. */
export function useWindowEvent<Type extends keyof WindowEvents>(
  type: Type,
  listener: (event: WindowEvents[Type]) => void,
  { capture = false } = {},
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const call = (event: Event): void => latest.current(event as WindowEvents[Type]);
    addEventListener(type, call, capture);
    return () => removeEventListener(type, call, capture);
  }, [type]);
}

/** Keeps JSON by name, as a `Map` does. */
export interface Keeper {
  get(name: string): unknown;
  set(name: string, value: unknown): unknown;
}

/**
 * As `useState`, for JSON that a keeper holds on to.
 *
 * @param read - Checks the kept value. If it throws a `GameError`, `first` is used.
 */
export function useKept<Value>(
  keeper: Keeper,
  name: string,
  first: Value,
  read: (stored: InputReader) => Value,
): [Value, (value: Value) => void] {
  const redraw = useRedraw();

  function load(): Value {
    const kept = keeper.get(name);
    try {
      return kept === undefined ? first : read(new InputReader(kept));
    } catch (error) {
      if (isGameError(error)) return first;
      throw error;
    }
  }
  const state = useMemo(() => ({ value: load() }), [keeper, name]);

  function change(value: Value): void {
    state.value = value;
    keeper.set(name, value);
    redraw();
  }
  return [state.value, change];
}
