import type { GameCard } from "../shell/game-card";
import { battleshipCard } from "./battleship/card";
import { catchCard } from "./catch/card";
import { moonchessCard } from "./moonchess/card";
import { quidditchCard } from "./quidditch/card";

/** The site's games, in the order of the menus. A new one is a folder, and its card here. */
export const GAMES: readonly GameCard[] = [battleshipCard, catchCard, moonchessCard, quidditchCard];

/** The game that has this id. */
export function findGame(id: unknown): GameCard | undefined {
  return GAMES.find((game) => game.id === id);
}
