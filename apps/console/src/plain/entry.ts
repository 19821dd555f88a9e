import type { GameDefinition, GameTypes } from "@games/core";
import type { Playable } from "../table/game-entry";

/** A game that has no screens of its own. */
export function plainEntry(game: GameDefinition<GameTypes>, module?: string): Playable {
  return { game, module, open: async () => new (await import("./plain-app")).PlainApp(game) };
}
