import { addCommand, type GameEntry, oneOf, wholeNumber } from "@games/cli/internal/commands";
import { list } from "@games/common/wording";
import { type MoonchessTypes, moonchessGame } from "@games/moonchess";
import { VARIANTS } from "../tables/own-tables";
import { game } from "./with-tables";

/** Moonchess's command, `games tables` and `games uci`. */
export const moonchessEntry: GameEntry<MoonchessTypes> = {
  game,
  served: moonchessGame,
  absentBots: { perfect: 'The perfect bot needs the tables that "games tables" makes.' },
  open: async () => (await import("./moonchess-app")).openMoonchess(),
  demo: ["hard", "normal"],
  examples: {
    games: ["help moonchess"],
    moonchess: ["moonchess --p2 normal", 'moonchess --fen "k4/5/1K3/5/4S w" --p2 easy'],
  },
  emblem: {
    rows: [
      "dddllldddlll",
      "dBdllldBdlll",
      "dddllldddlll",
      "llldddlllddd",
      "llldWdllldWd",
      "llldddlllddd",
    ],
    palette: { d: 137, l: 180, B: 16, W: 231 },
  },
  addFlags(command): void {
    command
      .option("--variant <name>", list(VARIANTS, "or"), oneOf("variant", VARIANTS))
      .option("--fen <fen>", "the position to start from");
  },
  optionsOf: ({ variant, fen }) => ({ variant, fen }),
  addCommands(program): void {
    const purpose = "Solve Moonchess, for exact hints and a perfect bot";
    addCommand(program, "tables", purpose, ["tables", "tables --pieces 7"])
      .option("--pieces <n>", "only positions with at most so many pieces", wholeNumber)
      .option("--variant <name>", list(VARIANTS, "or"), oneOf("variant", VARIANTS), "moonchess")
      .option("--workers <n>", "threads (default: one for each core)", wholeNumber)
      .option("--dry-run", "only say how much disk and memory it would take")
      .action(async (flags) => (await import("../tables/solve")).solveIntoFolder(flags));
    addCommand(program, "uci", "Run the Moonchess engine for a UCI interface", ["uci"]).action(
      async () => (await import("../uci/uci")).runUci(),
    );
  },
};
