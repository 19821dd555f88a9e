// The server's threads load each game through this module.
import { getEnvironmentData } from "node:worker_threads";
import { entryInThread } from "../files/game-module";

export default async function load(game: string): Promise<unknown> {
  const entry = await entryInThread({ catalog: getEnvironmentData("catalog") as string, game });
  return entry.served ?? entry.game;
}
