import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../../ui/store";

/** The server's time, for a component that is drawn again every `interval` milliseconds, if given. */
export function useNow(match: { now(): number }, interval: number | undefined): number {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    if (interval === undefined) return;
    const timer = setInterval(redraw, interval);
    return () => clearInterval(timer);
  }, [interval]);
  return match.now();
}
