// The server's workers load each game through this module.
import { battleshipGame } from "@games/battleship";
import { catchGame } from "@games/catch";
import { moonchessGame } from "@games/moonchess";
import { quidditchGame } from "@games/quidditch";

/** Takes the id of one of our games, or the absolute path of a module. */
export default async function load(name: string): Promise<unknown> {
  const ours = [battleshipGame, catchGame, moonchessGame, quidditchGame];
  const game = ours.find(({ rules }) => rules.id === name);
  return game ?? (await import("../files/game-module")).loadGameModule(name);
}
