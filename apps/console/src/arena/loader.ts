// The entry by which the arena's threads and processes find our games, and read users' files.
import { importDefault } from "../files/game-module";

export default async function load(source: string): Promise<unknown> {
  if (/^\w+$/.test(source)) return (await import("../our-games")).OUR_GAMES[source];
  if (!/\.json$/i.test(source)) return importDefault(source);
  return (await import("../files/json-files")).readJsonFile(source, (json) => json);
}
