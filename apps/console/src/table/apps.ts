import type { GameId } from "@games/common/catalogue";
import type { GameTypes } from "@games/core";
import type { Ui } from "../ui/ui";
import type { GameApp } from "./game-app";

/** A game's part of the console, loaded when it is first wanted. */
export async function loadApp(id: GameId, ui: Ui): Promise<GameApp<GameTypes>> {
  switch (id) {
    case "battleship":
      return new (await import("../battleship/battleship")).Battleship(ui);
    case "catch":
      return new (await import("../catch/catch-app")).CatchApp();
    case "moonchess":
      return new (await import("../moonchess/moonchess-app")).MoonchessApp();
    case "quidditch":
      return new (await import("../quidditch/my-app")).MyApp();
  }
}
