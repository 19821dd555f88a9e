import { InputReader, isGameError } from "@games/core";
import { useMemo } from "preact/hooks";
import { useRedraw } from "../ui/store";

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
