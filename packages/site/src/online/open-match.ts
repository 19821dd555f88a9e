import type { OnlineMatch } from "@games/client";
import type { GameTypes } from "@games/core";
import { makeRoute } from "../shell/route";
import { guestClient } from "./guest";
import { loadOnlineGame, type OnlineGame } from "./online-game";

/** A match that this page follows, and its game. */
export interface OpenMatch {
  readonly game: OnlineGame;
  readonly match: OnlineMatch<GameTypes>;
}

/** Passed from the page that opened it to its own, so that its player is never seen to be away. */
let handedOver: OpenMatch | undefined;

/** Goes to a match's page. The form or invite that led there is taken out of Back's way. */
export function goToMatch(opened: OpenMatch): void {
  handedOver = opened;
  location.replace(makeRoute("match", opened.match.id));
}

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
