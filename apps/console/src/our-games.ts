import type { GameDefinition, GameTypes } from "@games/core";
import { battleshipEntry } from "./battleship/entry";
import { catchEntry } from "./catch/entry";
import { moonchessEntry } from "./moonchess/entry";
import { quidditchEntry } from "./quidditch/entry";
import type { GameEntry } from "./table/game-entry";

/** The console's own games, in the order of the menu. Each has a folder of its own. */
export const ENTRIES: readonly GameEntry[] = [
  battleshipEntry,
  catchEntry,
  moonchessEntry,
  quidditchEntry,
];

/** Their definitions, by id. */
export const OUR_GAMES: Readonly<Record<string, GameDefinition<GameTypes>>> = Object.fromEntries(
  ENTRIES.map(({ game }) => [game.rules.id, game]),
);

/** The entry of the game with that id, if it is one of ours. */
export function entryOf(id: unknown): GameEntry | undefined {
  return ENTRIES.find(({ game }) => game.rules.id === id);
}
