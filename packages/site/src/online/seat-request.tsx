import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../ui/notices";
import { goToMatch, type OpenMatch } from "./open-match";

/** A request for a seat, which a button makes. */
export interface SeatRequest {
  readonly isBusy: boolean;
  /** Why the server refused the last one. */
  readonly refusal: VNode | undefined;
  /** Goes to the match once the server has opened it. It does nothing while busy. */
  send(open: () => Promise<OpenMatch>): void;
}

/** Follows a request that opens a match, and that may wait long for a server that is away. */
export function useSeatRequest(): SeatRequest {
  const [refusal, setRefusal] = useState<VNode>();
  const [isBusy, setBusy] = useState(false);
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  async function send(open: () => Promise<OpenMatch>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setRefusal(undefined);
    try {
      const opened = await open();
      if (isShown.current) goToMatch(opened);
      else opened.match.close();
    } catch (error) {
      setRefusal(
        <p class="problem" role="alert">
          {messageOf(error)}
        </p>,
      );
      setBusy(false);
    }
  }
  return { isBusy, refusal, send };
}
