import type { HostedGame } from "@games/client";
import type { GameTypes, Ruleset } from "@games/core";
import { findGame } from "../games/list";
import { loadGame } from "../shell/game-card";
import type { WebGame } from "../table/web-game";
import { guestClient } from "./guest";

/** A game that the server hosts. */
export interface OnlineGame extends HostedGame {
  /** The site's own screens for it. Without them, it is played on the plain screen. */
  readonly screens?: WebGame<GameTypes>;
  /** What the client takes: the rules, or an id, for which the server sends drawings and words. */
  readonly rules: Ruleset<GameTypes> | string;
}

/** A hosted game, with its screens if the site has that version of it. */
export async function loadOnlineGame(id: string): Promise<OnlineGame> {
  const card = findGame(id);
  const [games, pages] = await Promise.all([guestClient().games(), card && loadGame(card)]);
  const hosted = games.find((game) => game.id === id);
  if (!hosted) throw new Error("This server does not host that game.");
  const screens = pages?.game.rules.version === hosted.version ? pages.game : undefined;
  return { ...hosted, screens, rules: screens?.rules ?? id };
}

/** In a game of pure chance, people only watch their sides: there is nothing to time or to offer. */
export function isPureChance({ screens }: OnlineGame): boolean {
  return screens?.seats.length === 0;
}
