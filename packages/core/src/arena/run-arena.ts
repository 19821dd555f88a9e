import type { BotTable, GameRecord, GameTypes, Ruleset } from "../contract";
import { InputReader } from "../input-reader";
import { type AbortSignalLike, abortReason } from "../play";
import { readSeed } from "../random/rng";
import { Session } from "../session";
import { type ArenaGame, playBots } from "./play-bots";
import { type Rating, RatingFit } from "./rating-fit";

const MOST_BOTS = 64;
const MOST_GAMES = 10_000_000;

/** How {@link runArena} runs. */
export interface ArenaSettings<T extends GameTypes> {
  /** The game's options. */
  options?: T["setup"];
  /** Milliseconds that a bot may take over a move, or over being made, before it forfeits; 2,000 by default. */
  moveTime?: number;
  /** Games for each pair of bots; 100 by default. */
  games?: number;
  /** The same seed gives the same results. */
  seed?: string | number;
  /** Stops the tournament before its next game. */
  signal?: AbortSignalLike;
  /** Gets each finished game, which the arena does not keep. The next game waits for it. */
  onGame?(game: ArenaGame, record: GameRecord<T>): void | Promise<void>;
}

/** One bot's row in the table. */
export interface Standing {
  /** The bot's name. */
  readonly name: string;
  /** Games won, those that a rival forfeited included. */
  readonly wins: number;
  /** Games drawn. */
  readonly draws: number;
  /** Games lost, forfeits included. */
  readonly losses: number;
  /** Games lost by a throw, an illegal answer or an overrun. */
  readonly forfeits: number;
  /** The mean time a move. */
  readonly millisecondsPerMove: number;
  /** The rating, in whole points. The field's mean is 0. */
  readonly elo: number;
  /** The rating's 95% confidence interval is `elo ± eloMargin`. */
  readonly eloMargin: number;
}

/**
 * Plays a round robin on this thread, and ranks the bots.
 *
 * @example
 * ```ts
 * import { battleshipBots, battleshipRules } from "@games/battleship";
 * import { runArena } from "@games/core";
 *
 * const { easy, hard } = battleshipBots;
 * const { standings } = await runArena(battleshipRules, { easy, hard }, { games: 20, seed: 1 });
 * console.log(standings.map(({ name }) => name)); // => [ 'hard', 'easy' ]
 * ```
 */
export async function runArena<T extends GameTypes>(
  rules: Ruleset<T>,
  bots: BotTable<T>,
  settings: ArenaSettings<T> = {},
): Promise<{ seed: string; standings: Standing[] }> {
  const keys = ["games", "seed", "options", "moveTime", "signal", "onGame"] as const;
  const fields = new InputReader(settings, "The settings").fields(keys);
  const seed = readSeed(fields.seed);
  const games = fields.games.integer(1, MOST_GAMES, 100);
  const moveTime = fields.moveTime.number(1, 86_400_000, 2000);
  const field = new InputReader(Object.keys(bots ?? {}), "The bots").list(2, MOST_BOTS);
  const entrants = field.map((reader, index) => {
    const name = reader.text(1, 300);
    const make = bots[name];
    if (typeof make !== "function")
      return new InputReader(make, `The bot ${name}`).expected("a function that makes a player");
    const row = { name, wins: 0, draws: 0, losses: 0, forfeits: 0 };
    return { index, make, row, moves: 0, milliseconds: 0 };
  });
  const pairs = entrants.flatMap((a, at) => entrants.slice(at + 1).map((b) => [a, b] as const));
  const fit = new RatingFit(entrants.length);
  let number = 0;
  for (const [a, b] of pairs) {
    for (let leg = 0; leg < games; leg++) {
      if (settings.signal?.aborted) throw abortReason(settings.signal);
      const [first, second] = leg % 2 === 0 ? [a, b] : [b, a];
      // Each game has its own seed, or a bot could remember a deal.
      const setup = { seed: `${seed}/${++number}`, options: settings.options };
      const session = new Session(rules, setup);
      const result = await playBots(rules, session, [first.make, second.make], moveTime);
      const { winner } = result.outcome;
      const places = [[first.index], [second.index]];
      fit.add(winner === null ? [places.flat()] : winner === 0 ? places : places.reverse());
      for (const [seat, entrant] of [first, second].entries()) {
        entrant.row[winner === null ? "draws" : winner === seat ? "wins" : "losses"]++;
        if (result.forfeit?.seat === seat) entrant.row.forfeits++;
        entrant.moves += result.effort[seat]?.moves ?? 0;
        entrant.milliseconds += result.effort[seat]?.milliseconds ?? 0;
      }
      const names = [first.row.name, second.row.name] as const;
      await settings.onGame?.({ number, seed: setup.seed, names, ...result }, session.record());
    }
  }
  const ratings = fit.ratings();
  const standings = entrants.map(({ index, row, moves, milliseconds }) => {
    const { elo, margin } = ratings[index] as Rating;
    const millisecondsPerMove = moves > 0 ? milliseconds / moves : 0;
    // Adding 0 turns -0, which JSON cannot keep, into 0.
    return { ...row, millisecondsPerMove, elo: Math.round(elo) + 0, eloMargin: Math.round(margin) };
  });
  return { seed, standings: standings.sort((a, b) => b.elo - a.elo) };
}
