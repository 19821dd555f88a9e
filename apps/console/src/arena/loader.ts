// The entry by which the arena's threads and processes find our games, and read users' files.
import type { GameId } from "@games/common/catalogue";
import { importDefault } from "../files/game-module";
import { OUR_GAMES } from "../our-games";

export default async function load(source: string): Promise<unknown> {
  if (Object.hasOwn(OUR_GAMES, source)) return OUR_GAMES[source as GameId];
  if (!/\.json$/i.test(source)) return importDefault(source);
  return (await import("../files/json-files")).readJsonFile(source, (json) => json);
}
