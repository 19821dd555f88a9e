import type { HostedGame, OnlineMatch } from "@games/client";
import type { GameTypes, Ruleset } from "@games/core";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { screensOf } from "../play/usual-screens";
import { hasScreens, type WebGame } from "../play/web-game";
import { makeRoute } from "../shell/route";
import { findCard, loadGame } from "../shell/site";
import { messageOf } from "../ui/notices";
import { guestClient } from "./guest";

/** A game that the server hosts. */
export interface OnlineGame extends HostedGame {
  /** The site's own screens for it. Without them, it is played on the plain screen. */
  readonly screens?: WebGame;
  /** What the client takes: the rules, or an id, for which the server sends drawings and words. */
  readonly rules: Ruleset<GameTypes> | string;
}

/** A hosted game, with its screens if the site has that version of it. */
export async function loadOnlineGame(id: string): Promise<OnlineGame> {
  const card = findCard(id);
  const [games, own] = await Promise.all([guestClient().games(), card && loadGame(card)]);
  const hosted = games.find((game) => game.id === id);
  if (!hosted) throw new Error("This server does not host that game.");
  const isDrawn = own?.rules.version === hosted.version && (own.board || hasScreens(own));
  const screens = isDrawn ? screensOf(own) : undefined;
  return { ...hosted, screens, rules: screens?.rules ?? id };
}

/** In a game of pure chance, people only watch their sides: there is nothing to time or to offer. */
export function isPureChance({ screens }: OnlineGame): boolean {
  return screens?.seats.length === 0;
}

/** A game with screens offers the bots of local play, without the server's generic ones. */
export function botsOnOffer({ bots, screens }: OnlineGame): HostedGame["bots"] {
  return bots.filter(({ name }) => !screens || name in (screens.bots ?? {}));
}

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
  const shown = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => shown.abort(), []);

  async function send(open: () => Promise<OnlineMatch<GameTypes>>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      const match = await open();
      if (shown.signal.aborted) return match.close();
      handedOver = { game, match };
      // The form or invite that led there is taken out of Back's way.
      location.replace(makeRoute("match", match.id));
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
    }
  }
  const refusal = problem ? (
    <p class="problem" role="alert">
      {problem}
    </p>
  ) : undefined;
  return { isBusy, refusal, send };
}
