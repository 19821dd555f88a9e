import { fileName, type GameEntry, readJsonFile, wholeNumber } from "@games/cli/internal/commands";
import { InputReader } from "@games/core";
import { type QuidditchSetup, type QuidditchTypes, quidditchGame } from "@games/quidditch";
import { Option } from "commander";

/** Quidditch's command. */
export const quidditchEntry: GameEntry<QuidditchTypes> = {
  game: quidditchGame,
  open: async () => new (await import("./my-app")).MyApp(),
  demo: [],
  examples: {
    quidditch: ["quidditch --teams teams.json --seed final", "quidditch --odds --rounds 20"],
  },
  emblem: {
    rows: [
      "gggggyyygggg",
      "gyyygygygggg",
      "gygygyyygyyy",
      "gyyyggyggygy",
      "ggygggyggyyy",
      "ggygggygggyg",
    ],
    palette: { g: 28, y: 220 },
  },
  addFlags(command): void {
    command
      .option("--teams <file>", 'JSON with the rosters: { "home": {...}, "away": {...} }', fileName)
      .option("--rounds <count>", "the most rounds to play (default: 100)", wholeNumber)
      .addOption(
        new Option("--odds", "show the exact odds, and play no match").conflicts("server"),
      );
  },
  optionsOf: ({ teams, rounds }) => ({ ...(teams && readJsonFile(teams, parseTeams)), rounds }),
};

/** Checks `{ "home": Roster, "away": Roster }`. Either may be left out. */
function parseTeams(json: unknown): QuidditchSetup {
  const teams = new InputReader(json, "The teams").fields(["home", "away"]);
  const { home, away } = quidditchGame.rules.parseOptions({
    home: teams.home.value,
    away: teams.away.value,
  });
  return { home, away };
}
