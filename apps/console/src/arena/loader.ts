// The entry by which the arena's threads find our games, and read policies.
export default async function load(source: string): Promise<unknown> {
  if (/^\w+$/.test(source)) return (await import("../our-games")).OUR_GAMES[source];
  return (await import("../files/json-files")).readJsonFile(source, (json) => json);
}
