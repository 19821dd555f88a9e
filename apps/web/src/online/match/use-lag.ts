import { useLayoutEffect, useMemo } from "preact/hooks";
import { guestClient } from "../guest";
import { RecentMedian } from "../recent-median";

const PING_EVERY = 1000;

/** Gives the milliseconds to the server and back, as the median of the latest pings. */
export function useLag(isWanted: boolean): () => number {
  const samples = useMemo(() => new RecentMedian(), []);
  useLayoutEffect(() => {
    if (!isWanted) return;
    const client = guestClient();
    async function ping(): Promise<void> {
      if (!client.isConnected) return;
      // A line that fails is told of by its banner.
      const lag = await client.ping().catch(() => undefined);
      if (lag !== undefined) samples.add(lag);
    }
    ping();
    const timer = setInterval(ping, PING_EVERY);
    return () => clearInterval(timer);
  }, [isWanted]);
  return () => samples.value;
}
