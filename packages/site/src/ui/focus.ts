import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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
