import type { GameTypes } from "@games/core";
import type { Ui } from "../ui/ui";
import type { GameFlags, Lineup } from "./lineup";
import type { Played } from "./screens";

/** How a game's command leads to a game, if it does more than seat whom the flags name. */
export interface GameMenus<T extends GameTypes> {
  /** The whole command. */
  main?(launcher: Launcher<T>, options: T["setup"]): Promise<void>;
  /** The game's own menu. It returns when the player goes back. */
  menu?(launcher: Launcher<T>, options: T["setup"]): Promise<void>;
  /** Offers another game at a terminal, after one that the flags started. */
  restart?(launcher: Launcher<T>, played: Played<T>): Promise<void>;
}

/** Where a menu starts games. */
export interface Launcher<T extends GameTypes> {
  readonly ui: Ui;
  readonly flags: GameFlags;
  /** Plays a game to its end, saving as it goes, and leaves the result in the terminal. */
  play(lineup: Lineup, options?: T["setup"]): Promise<Played<T>>;
  /** Likewise, and then holds the last screen until Enter. */
  playAndWait(lineup: Lineup, options?: T["setup"]): Promise<void>;
}
