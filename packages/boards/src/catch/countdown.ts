import type { CatchTypes } from "@games/catch";
import { useRedraw } from "@games/site/widgets";
import type { Connection } from "@games/table";
import { useLayoutEffect } from "preact/hooks";

/** The milliseconds of "3, 2, 1" before the worms move again. */
export const COUNTDOWN = 3000;

/** The whole seconds until play goes on, or 0 if there is no countdown. */
export function useCountdown(connection: Connection<CatchTypes>): number {
  const redraw = useRedraw();
  const { startsAt } = connection.observation;
  const left = Math.max(0, (startsAt ?? 0) - connection.now());
  useLayoutEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(redraw, Math.ceil(left % 1000) || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
