import { useLayoutEffect, useMemo } from "preact/hooks";
import { useInterval } from "../../ui/store";
import { guestClient } from "../guest";
import { RecentMedian } from "../recent-median";

const PING_EVERY = 1000;

/** Gives the milliseconds to the server and back, as the median of the latest pings. */
export function useLag(isWanted: boolean): () => number {
  const samples = useMemo(() => new RecentMedian(), []);
  async function ping(): Promise<void> {
    const client = guestClient();
    if (!isWanted || !client.isConnected) return;
    // A line that fails is told of by its banner.
    const lag = await client.ping().catch(() => undefined);
    if (lag !== undefined) samples.add(lag);
  }
  useLayoutEffect(() => void ping(), [isWanted]);
  useInterval(ping, isWanted && PING_EVERY);
  return () => samples.value;
}
