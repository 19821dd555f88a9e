import type { AbortSignalLike, GameRecord, GameTypes, Outcome, Seat, Standing } from "@games/core";

/** How a bot in a process of its own is run. */
export interface BotSettings {
  /** Milliseconds that a bot may take over a move. In a contest, 2,000 by default. */
  readonly moveTime?: number;
  /** Milliseconds that its process may take to start; 10,000 by default. */
  readonly startTime?: number;
  /** How often in a turn a program that asks is told why its move is refused, and tries again. By default 0. */
  readonly retries?: number;
  /**
   * Says that the bots are your own. They then run with your rights, and may play with a short seed
   * or in duplicate. Otherwise bubblewrap confines them, and where it cannot, that is an error.
   */
  readonly trust?: boolean;
  /** A sandbox in place of bubblewrap: an executable, run in the bot's folder with the bot's command. */
  readonly wrap?: string;
  /**
   * The path or `file:` URL of a module that loads the game, the modules and the policies in place
   * of the arena. Its default export takes the text that names one, and resolves to its value. The
   * arena cannot hold what it loads to one version.
   */
  readonly loader?: string;
  /** Whether a game or a module is for the `loader`. By default, all are. */
  usesLoader?(source: string): boolean;
  /** Gets what a bot writes to its standard error, up to a million characters a bot. */
  onOutput?(name: string, text: string): void;
}

/** What to play, and how. */
export interface ContestSettings extends BotSettings {
  /**
   * The path or `file:` URL of a module. Its default export, or its only export with `rules`, is a
   * `Ruleset` or a `GameDefinition`.
   */
  readonly game: string;
  /**
   * From 2 to 64 bots: the game's own by name, `random`, `mcts`, or the path of a module, a program
   * or a saved policy. `NAME=BOT` gives one a name.
   */
  readonly bots: readonly string[];
  /** The game's options. */
  readonly options?: object;
  /** How often each pair of bots meets: 100 by default, and with `sprt` at most 100,000. */
  readonly games?: number;
  /** The same seed gives the same results. One under 32 characters may need `trust`. */
  readonly seed?: string | number;
  /** Plays each seed again with the seats changed. It may need `trust`. */
  readonly duplicate?: boolean;
  /** Plays just the game with this number. */
  readonly only?: number;
  /** Threads; by default one for each core. */
  readonly workers?: number;
  /** A bot that cannot start forfeits its games. Without this, it is an error before any game. */
  readonly keepGoing?: boolean;
  /** Stops a match of two bots once it is clear which of two leads in Elo the first one has. */
  readonly sprt?: readonly [elo0: number, elo1: number];
  /** A folder for each game's record. No file is replaced. */
  readonly save?: string;
  /** A folder for `index.html`, `games.csv`, the bots' output, and what `resume` needs. */
  readonly report?: string;
  /** Goes on with the contest in the `report` folder. */
  readonly resume?: boolean;
  /** Stops the contest, which then resolves with the results so far. */
  readonly signal?: AbortSignalLike;
  /** Gets each game as it is counted. The contest keeps only totals. */
  onGame?(game: ContestGame, record: GameRecord<GameTypes>): void;
  /** Called before the first game, and after each. */
  onProgress?(played: number, planned: number): void;
}

/** A bot's loss of a game by a fault. */
export interface Forfeit {
  /** Whose it was. */
  readonly seat: Seat;
  /** What the bot did, as a phrase such as `"overran 2000 ms"`. */
  readonly reason: string;
  /** The end of what it wrote to its standard error in that game. */
  readonly output: string;
}

/** One game of a contest, played. */
export interface ContestGame {
  /** The game's number, from 1. */
  readonly number: number;
  /** The game's own seed. */
  readonly seed: string;
  /** The bots' names, in seat order. */
  readonly names: readonly string[];
  /** The game's own outcome, or one with the reason `"forfeit"` or `"step-limit"`. */
  readonly outcome: Outcome;
  /** How many steps were played. */
  readonly steps: number;
  /** In the order that they happened. */
  readonly forfeits: readonly Forfeit[];
}

/** One bot's row in the table. A win is to be among the winners, or else a first place, shared or not. */
export interface ContestStanding extends Standing {
  /** In a game with scores, the mean score; `null` if no game counts, or a forfeit has no score. */
  readonly score?: number | null;
  /** Its 95% confidence interval is `score ± scoreMargin`; `null` before the second game. */
  readonly scoreMargin?: number | null;
}

/** Where a sequential probability ratio test stands. Both of its error rates are 5%. */
export interface SprtResult {
  /** The first bot's lead under the hypothesis H0. */
  readonly elo0: number;
  /** Its lead under H1. */
  readonly elo1: number;
  /** The log-likelihood ratio of H1 to H0. */
  readonly llr: number;
  /** H1 is accepted once `llr` reaches this, and H0 once it falls to its negative. */
  readonly bound: number;
  /** `null` while the test is undecided. */
  readonly accepted: "H0" | "H1" | null;
}

/** How a contest came out. It is JSON. */
export interface ContestResults {
  /** The ruleset's `id`. */
  readonly game: string;
  /** The seed that all the games' seeds derive from. */
  readonly seed: string;
  /** The options with every default filled in. */
  readonly options: object;
  /** How many games were played in all. */
  readonly games: number;
  /** Best first: by mean score in a game with scores, and else by rating. */
  readonly standings: readonly ContestStanding[];
  /** Each bot's first three forfeits, by the game's number. */
  readonly firstForfeits: readonly {
    readonly game: number;
    readonly name: string;
    readonly reason: string;
  }[];
  /** Present if the contest was stopped before its end: how many games were planned. */
  readonly planned?: number;
  /** Present with the setting `sprt`. */
  readonly sprt?: SprtResult;
}
