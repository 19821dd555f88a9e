import { type CatchTypes, catchGame } from "@games/catch";
import { wholeNumber } from "../arguments";
import type { GameEntry } from "../table/game-entry";

/** Catch's command. */
export const catchEntry: GameEntry<CatchTypes> = {
  game: catchGame,
  open: async () => new (await import("./catch-app")).CatchApp(),
  examples: ["catch", "catch --hidden 10 --fragile --p2 normal"],
  emblem: {
    rows: [
      "............",
      ".rrrr.......",
      "....r...Bbb.",
      "....rrR...b.",
      "..........b.",
      "............",
    ],
    palette: { ".": 252, r: 203, R: 124, b: 241, B: 16 },
  },
  addFlags(command): void {
    command
      .option("--hidden <count>", "hide up to 10 squares that grow or shorten a worm", wholeNumber)
      .option("--fragile", "a worm dies of touching itself")
      .option("--no-glide", "a worm moves one square for each key press");
  },
  optionsOf: ({ hidden, fragile, glide }) => ({ hidden, fragile, glide }),
};
