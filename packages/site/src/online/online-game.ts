import type { HostedGame } from "@games/client";
import type { GameTypes, Ruleset } from "@games/core";
import { screensOf } from "../play/usual-screens";
import { hasScreens, type WebGame } from "../play/web-game";
import { findCard, loadGame } from "../shell/site";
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
