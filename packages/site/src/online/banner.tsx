import type { OnlineMatch, UnsentRequest } from "@games/client";
import type { GameTypes } from "@games/core";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Store, useChanges } from "../ui/hooks";
import { dismiss } from "../ui/notices";
import { guestClient } from "./guest";
import { nameRequest } from "./words";

/** Something to answer or to know now. It lies over the masthead, so that no board moves for it. */
export function Banner({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  // An earlier refusal lies in the same place.
  useLayoutEffect(() => dismiss("refusal"), []);
  return (
    <div class="banner abreast">
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}

/** A line that is back within this many milliseconds is not worth a word. */
const GRACE = 700;

/** What is at stake in the latest match. It outlasts that page, as its unsent requests do. */
const stakes = new Store<{ unsent?: UnsentRequest; isTimed?: boolean }>({});

/** Tells the banner what this match has at stake. */
export function useStakes(match: OnlineMatch<GameTypes>, isOnTicks: boolean): void {
  const { seat, clocks, endsAt } = match.observation;
  const unsent = match.unsent.at(-1);
  const hasTime = isOnTicks || clocks !== null || endsAt !== null;
  const isTimed = hasTime && seat !== null && match.status === "playing";
  useLayoutEffect(() => {
    stakes.value = { unsent, isTimed };
  }, [unsent?.type, unsent?.action, isTimed]);
}

/** Says that the server cannot be reached. The fault may be at either end, so time may run on. */
export function AwayBanner(): VNode | null {
  const client = guestClient();
  const [isAway, setAway] = useState(!client.isConnected && stakes.value.unsent !== undefined);
  useChanges(stakes);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = client.subscribe((isConnected) => {
      clearTimeout(timer);
      if (!isConnected) timer = setTimeout(() => setAway(true), GRACE);
      else {
        setAway(false);
        stakes.value = { isTimed: stakes.value.isTimed };
      }
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  if (!isAway) return null;
  const { unsent, isTimed } = stakes.value;
  const news = unsent ? `${nameRequest(unsent)} is not sent yet.` : "Trying again…";
  return <Banner text={`No connection. ${news}${isTimed ? " Your time may be running." : ""}`} />;
}
