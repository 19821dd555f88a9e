import { type CatchTypes, catchGame } from "@games/catch";
import { catchEncoding } from "@games/catch/encoding";
import { type GameEntry, wholeNumber } from "@games/cli/internal/commands";

/** Catch's command. */
export const catchEntry: GameEntry<CatchTypes> = {
  game: { ...catchGame, encoding: catchEncoding },
  open: async () => (await import("./catch-app")).catchApp,
  demo: ["hard", "normal"],
  examples: {
    catch: ["catch", "catch --hidden 10 --fragile --p2 normal"],
    arena: [`arena catch ./my-bot.ts normal --games 50 --options '{"size":12}'`],
  },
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
