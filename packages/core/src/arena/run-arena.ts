import type { BotTable, GameRecord, GameTypes, Ruleset } from "../contract";
import { InputReader } from "../input-reader";
import { type AbortSignalLike, abortReason } from "../play";
import { playPairing } from "./play-pairing";
import { type ArenaGame, type Standing, Tournament } from "./tournament";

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
  const keys = ["games", "seed", "options", "moveTime", "signal", "onGame"];
  new InputReader(settings, "The settings").fields(keys);
  const { games, seed, options, moveTime, signal } = settings;
  const tournament = new Tournament(Object.keys(bots ?? {}), { games, seed });
  for (let number = 1; number <= tournament.size; number++) {
    if (signal?.aborted) throw abortReason(signal);
    const pairing = tournament.pairing(number);
    const { game, record } = await playPairing(rules, bots, pairing, { options, moveTime });
    tournament.add(game);
    await settings.onGame?.(game, record);
  }
  return { seed: tournament.seed, standings: tournament.standings() };
}
