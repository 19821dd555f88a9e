import type { FunctionComponent } from "preact";
import type { GamePages } from "../table/game-pages";

/** All of a game that the first load holds. A test checks its words against the definition's. */
export interface GameCard {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** Its picture on the home page, 500 by 400. */
  readonly Cover: FunctionComponent;
  /** Each `import()` becomes a file of its own, fetched when its game is first opened. */
  load(): Promise<{ pages: GamePages }>;
}

/** A game's pages, fetched on first use. */
export async function loadGame(game: GameCard): Promise<GamePages> {
  return (await loadCode(game.load)).pages;
}

/** Runs an `import()`, and words its failure for a player. */
export async function loadCode<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    throw new Error("The game could not be loaded. Check your connection, and reload.", { cause });
  }
}

/** For a cover: a grid of lines, `step` apart, that reaches past the picture. */
export function gridLines(step: number): string {
  const offsets = Array.from({ length: 700 / step }, (_, index) => index * step);
  return offsets.map((offset) => `M${offset} 0v600M-50 ${offset}h700`).join("");
}
