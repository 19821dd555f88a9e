/** The four games, in the order of the menus. */
export const GAME_IDS = ["battleship", "catch", "moonchess", "quidditch"] as const;

/** A game's id, as its records and its command spell it. */
export type GameId = (typeof GAME_IDS)[number];

/** What to call each game, and one line that says what it is. */
export const CATALOGUE: Readonly<Record<GameId, { title: string; summary: string }>> = {
  battleship: { title: "Battleship", summary: "Find and sink the hidden fleet" },
  catch: { title: "Catch", summary: "Two worms in real time; the first to touch wins" },
  moonchess: { title: "Moonchess", summary: "Chess on 25 squares, with Suns, Moons and a Star" },
  quidditch: { title: "Quidditch", summary: "A match of pure chance, with commentary" },
};

const BOTS: Readonly<Record<GameId, Readonly<Record<string, string>>>> = {
  battleship: {
    easy: "Fires at random",
    normal: "Follows up its hits",
    hard: "Hunts on a checkerboard",
    expert: "Weighs every place a ship could be",
  },
  catch: {
    easy: "Wanders about",
    normal: "Chases you",
    hard: "Looks ahead and times its approach",
  },
  moonchess: {
    easy: "A beginner can beat it",
    normal: "Sees simple tactics",
    hard: "Looks several moves ahead",
    expert: "The engine at full strength",
  },
  quidditch: {},
};

/** Whether a value from outside names one of the four games. */
export function isGameId(value: unknown): value is GameId {
  return GAME_IDS.includes(value as GameId);
}

/** How a bot plays, in a few words. The names come from the game's own table of bots. */
export function describeBot(game: GameId, bot: string): string {
  return Object.hasOwn(BOTS[game], bot) ? (BOTS[game][bot] ?? "") : "";
}
