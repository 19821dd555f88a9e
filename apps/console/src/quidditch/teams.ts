import { InputReader } from "@games/core";
import { type QuidditchSetup, quidditchRules } from "@games/quidditch";
import { readJsonFile } from "../files/json-files";

/** The rosters in a `--teams` file. */
export function readTeams(path: string): QuidditchSetup {
  return readJsonFile(path, parseTeams);
}

/** Checks `{ "home": Roster, "away": Roster }`. Either may be left out. */
function parseTeams(json: unknown): QuidditchSetup {
  const teams = new InputReader(json, "The teams").fields(["home", "away"]);
  const { home, away } = quidditchRules.parseOptions({
    home: teams.home.value,
    away: teams.away.value,
  });
  return { home, away };
}
