import { list } from "@games/common/wording";
import { type MoonchessTypes, moonchessVariants } from "@games/moonchess";
import { oneOf } from "../arguments";
import type { GameEntry } from "../table/game-entry";
import { game, hint, review } from "./with-tables";

/** Moonchess's command. */
export const moonchessEntry: GameEntry<MoonchessTypes> = {
  game,
  absentBots: { perfect: 'The perfect bot needs the tables that "games tables" makes.' },
  open: async () => new (await import("./moonchess-app")).MoonchessApp(),
  examples: ["moonchess --p2 normal", 'moonchess --fen "k4/5/1K3/5/4S w" --p2 easy'],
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
  analyses: { hint, review },
  addFlags(command): void {
    const variants = Object.keys(moonchessVariants);
    command
      .option("--variant <name>", list(variants, "or"), oneOf("variant", variants))
      .option("--fen <fen>", "the position to start from");
  },
  optionsOf: ({ variant, fen }) => ({ variant, fen }),
};
