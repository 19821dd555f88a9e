import type { OnlineMatch } from "@games/client";
import type { GameTypes } from "@games/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { makeRoute } from "../shell/route";
import { messageOf } from "../ui/notices";
import { guestClient } from "./guest";
import { loadOnlineGame, type OnlineGame } from "./online-game";

/** A match that this page follows, and its game. */
export interface OpenMatch {
  readonly game: OnlineGame;
  readonly match: OnlineMatch<GameTypes>;
}

/** Passed from the page that opened it to its own, so that its player is never seen to be away. */
let handedOver: OpenMatch | undefined;

/** Opens a match in this player's seat, or else as a spectator. */
export async function openMatch(id: string): Promise<OpenMatch> {
  const waiting = handedOver;
  handedOver = undefined;
  if (waiting?.match.id === id) return waiting;
  waiting?.match.close();
  const client = guestClient();
  const game = await loadOnlineGame((await client.lookUp(id)).game);
  return { game, match: await client.open(game.rules, id) };
}

/** A request for a seat, which a button makes. */
interface SeatRequest {
  readonly isBusy: boolean;
  /** Why the server refused the last one. */
  readonly refusal: VNode | undefined;
  /** Goes to the match once the server has opened it. It does nothing while busy. */
  send(open: () => Promise<OnlineMatch<GameTypes>>): void;
}

/** Follows a request that opens a match, and that may wait long for a server that is away. */
export function useSeatRequest(game: OnlineGame): SeatRequest {
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  async function send(open: () => Promise<OnlineMatch<GameTypes>>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      const match = await open();
      if (!isShown.current) return match.close();
      handedOver = { game, match };
      // The form or invite that led there is taken out of Back's way.
      location.replace(makeRoute("match", match.id));
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
    }
  }
  return {
    isBusy,
    send,
    refusal: problem ? (
      <p class="problem" role="alert">
        {problem}
      </p>
    ) : undefined,
  };
}
