import {
  type BattleshipTypes,
  battleshipGame,
  battleshipModes,
  battleshipPresets,
  shipOdds,
} from "@games/battleship";
import { list } from "@games/common/wording";
import { addCommand, oneOf } from "../arguments";
import type { GameEntry } from "../table/game-entry";

/** Battleship's command, and `games scores`. */
export const battleshipEntry: GameEntry<BattleshipTypes> = {
  game: battleshipGame,
  open: async (ui) => new (await import("./battleship")).Battleship(ui),
  examples: ["battleship", "battleship --preset classic --mode salvo --p2 hard"],
  emblem: {
    rows: [
      "~~~~~~~~~~~~",
      "~ssXXs~~~o~~",
      "~~~~~~~~~~~~",
      "~~~o~~~~~s~~",
      "~~~~~~o~~X~~",
      "~o~~~~~~~s~~",
    ],
    palette: { "~": 24, s: 250, X: 160, o: 17 },
  },
  analyses: { shipOdds },
  addFlags(command): void {
    const presets = Object.keys(battleshipPresets);
    command
      .option("--preset <name>", list(presets, "or"), oneOf("preset", presets))
      .option("--mode <mode>", list(battleshipModes, "or"), oneOf("mode", battleshipModes));
  },
  optionsOf: ({ preset, mode }) => ({ preset, mode }),
  addCommands(program): void {
    addCommand(program, "scores", "Battleship's high scores", ["scores"])
      .option("--json", "print them all as JSON, each table best first")
      .action(async ({ json }) => (await import("./display")).listScores(json));
  },
};
