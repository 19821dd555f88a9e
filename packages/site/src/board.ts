import type { GameDefinition, GameTypes } from "@games/core";
import type { Connection } from "@games/table";

/**
 * Draws a game into an element, and returns how to stop. It sees only a connection, so one board
 * serves local play, online play and replays. It may act while `legalActions` is not empty.
 */
export type Board<T extends GameTypes> = (
  element: HTMLElement,
  connection: Connection<T>,
) => () => void;

/** A game's definition, its board, and where its bots think. */
export interface SiteGame<T extends GameTypes = GameTypes> extends GameDefinition<T> {
  /** A {@link Board}, which draws the game in play and in replays. Without one, it is drawn as text. */
  board?(element: HTMLElement, connection: Connection<T>): () => void;
  /** Starts a worker that calls `serveBots`. Without one, the page stands still while a bot thinks. */
  startBots?(): Worker;
}
