// What hides the line's delay from a player: in a game of turns, and in one on ticks.

import type { GameTypes } from "@games/core";
import type { Connection, Observation } from "@games/table";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { withAct } from "../../play/with-act";
import { Store, useInterval } from "../../ui/hooks";
import { guestClient } from "../guest";
import { RecentMedian } from "../recent-median";

/**
 * A connection to a game of turns that shows an action at once, while it is on its way to the
 * server. Until it stands or is refused, the seat has no other action to take. One that cannot
 * be sent is not shown as played.
 *
 * @param foresee - The view as the action will leave it, as far as the seat can tell.
 */
export function withForesight(
  connection: Connection<GameTypes>,
  foresee?: (view: GameTypes["view"], action: GameTypes["action"]) => GameTypes["view"],
): Connection<GameTypes> {
  const sent = new Store<{ step: number; view: GameTypes["view"] } | undefined>(undefined);
  let shown: { real: Observation<GameTypes>; foreseen: Observation<GameTypes> } | undefined;

  function observe(): Observation<GameTypes> {
    const real = connection.observation;
    if (sent.value?.step !== real.step || real.outcome) return real;
    if (shown?.real !== real) {
      const others = real.waitingFor.filter((seat) => seat !== real.seat);
      const ahead = connection.isConnected && { view: sent.value.view, waitingFor: others };
      shown = { real, foreseen: { ...real, ...ahead, legalActions: [], prompts: [] } };
    }
    return shown.foreseen;
  }

  async function act(action: GameTypes["action"]): Promise<void> {
    const { step, view } = connection.observation;
    const mine = { step, view: foresee?.(view, action) ?? view };
    shown = undefined;
    sent.value = mine;
    try {
      await connection.act(action);
    } finally {
      if (sent.value === mine) sent.value = undefined;
    }
  }

  const foreseeing = withAct(connection, act, observe);
  foreseeing.subscribe = (listener): (() => void) => {
    const tell = (): void => listener(observe());
    const stops = [sent.subscribe(tell), connection.subscribe(tell)];
    return () => {
      for (const stop of stops) stop();
    };
  };
  return foreseeing;
}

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
