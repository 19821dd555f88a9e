import type { GameId } from "@games/common/catalogue";
import type { GamePages } from "../table/game-pages";

// Each `import()` becomes a file of its own, fetched when its game is first opened.
const GAMES: Readonly<Record<GameId, () => Promise<{ pages: GamePages }>>> = {
  battleship: () => import("../games/battleship"),
  catch: () => import("../games/catch"),
  moonchess: () => import("../games/moonchess"),
  quidditch: () => import("../games/quidditch"),
};

/** A game's pages, fetched on first use. */
export async function loadGame(game: GameId): Promise<GamePages> {
  try {
    return (await GAMES[game]()).pages;
  } catch (cause) {
    throw new Error("The game could not be loaded. Check your connection, and reload.", { cause });
  }
}
