import type { GameTypes } from "@games/core";
import type { Connection } from "@games/table";

/**
 * Draws a game into an element, and returns how to stop. It sees only a connection, so one board
 * serves local play, online play and replays. It may act while `legalActions` is not empty.
 */
export type Board<T extends GameTypes> = (
  element: HTMLElement,
  connection: Connection<T>,
) => () => void;
