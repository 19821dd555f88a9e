import { type QuidditchTypes, quidditchGame } from "@games/quidditch";
import { Option } from "commander";
import { fileName, wholeNumber } from "../arguments";
import type { GameEntry } from "../table/game-entry";
import { readTeams } from "./teams";

/** Quidditch's command. */
export const quidditchEntry: GameEntry<QuidditchTypes> = {
  game: quidditchGame,
  open: async () => new (await import("./my-app")).MyApp(),
  examples: ["quidditch --teams teams.json --seed final", "quidditch --odds --rounds 20"],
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
  optionsOf: ({ teams, rounds }) => ({ ...(teams && readTeams(teams)), rounds }),
};
