import {
  type BattleshipTypes,
  battleshipGame,
  battleshipModes,
  battleshipPresets,
} from "@games/battleship";
import { battleshipEncoding } from "@games/battleship/encoding";
import { addCommand, type GameEntry, oneOf } from "@games/cli/internal/commands";
import { list } from "@games/common/wording";

/** Battleship's command, and `games scores`. */
export const battleshipEntry: GameEntry<BattleshipTypes> = {
  game: { ...battleshipGame, encoding: battleshipEncoding },
  open: async (ui) => new (await import("./battleship")).Battleship(ui),
  demo: ["hard", "normal"],
  examples: {
    games: ["battleship --p2 hard"],
    battleship: ["battleship", "battleship --preset classic --mode salvo --p2 hard"],
    arena: [
      "arena battleship easy normal hard",
      "arena battleship ann/bot.py bob/Bot.java normal --keep-going --report results",
    ],
    solve: [`solve battleship --options '{"width":2,"height":2,"fleet":[2]}' --exclude auto`],
  },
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
