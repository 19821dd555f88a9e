import type { Outcome, Seat } from "../contract";
import { InputReader } from "../input-reader";
import { readSeed } from "../random/rng";
import { type Rating, RatingFit } from "./rating-fit";

const MOST_BOTS = 64;
const MOST_GAMES = 10_000_000;

/** One game of a tournament, before it is played. */
export interface Pairing {
  /** The game's number in the tournament, from 1. */
  readonly number: number;
  /** The session's seed. */
  readonly seed: string;
  /** The bots' names, in seat order. */
  readonly names: readonly [string, string];
}

/** One game of a tournament, played. */
export interface ArenaGame extends Pairing {
  /** The game's own outcome, or one with the reason `"forfeit"` or `"step-limit"`. */
  readonly outcome: Outcome;
  /** Who forfeited and why, such as `"threw TypeError: …"`. */
  readonly forfeit: { readonly seat: Seat; readonly reason: string } | null;
  /** How many moves each seat was asked for, and how long it took over them. */
  readonly effort: readonly { readonly moves: number; readonly milliseconds: number }[];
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

interface Tally {
  readonly name: string;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  moves: number;
  milliseconds: number;
}

/** A round robin's schedule and table. It keeps only totals. */
export class Tournament {
  /** The seed that all the games' seeds derive from. */
  readonly seed: string;
  /** How many games there are in all. */
  readonly size: number;
  readonly #tallies: readonly Tally[];
  readonly #fit: RatingFit;
  readonly #pairs: readonly (readonly [string, string])[];

  /**
   * @param names - From 2 to 64 different names.
   * @param settings - `games` for each pair, 100 by default, and the `seed`.
   */
  constructor(names: readonly string[], settings?: { games?: number; seed?: string | number }) {
    const { games, seed } = new InputReader(settings, "The settings").fields(["games", "seed"]);
    const reader = new InputReader(names, "The bots");
    const field = reader.list(2, MOST_BOTS).map((name) => name.text(1, 300));
    if (new Set(field).size < field.length) reader.refuse("must have different names");
    this.seed = readSeed(seed);
    this.#pairs = field.flatMap((a, index) => field.slice(index + 1).map((b) => [a, b] as const));
    this.size = this.#pairs.length * games.integer(1, MOST_GAMES, 100);
    const zeros = { wins: 0, draws: 0, losses: 0, forfeits: 0, moves: 0, milliseconds: 0 };
    this.#tallies = field.map((name) => ({ name, ...zeros }));
    this.#fit = new RatingFit(field.length);
  }

  /** Game `number`, from 1 to `size`. Each has its own seed, or a bot could remember a deal. */
  pairing(number: number): Pairing {
    const index = number - 1;
    const gamesPerPair = this.size / this.#pairs.length;
    const [a, b] = this.#pairs[Math.floor(index / gamesPerPair)] as [string, string];
    const leg = index % gamesPerPair;
    const seed = `${this.seed}/${number}`;
    return { number, seed, names: leg % 2 === 0 ? [a, b] : [b, a] };
  }

  /** Counts a finished game. Add each game once. */
  add({ names, outcome, forfeit, effort }: ArenaGame): void {
    const indices = names.map((name) => this.#tallies.findIndex((tally) => tally.name === name));
    const { winner } = outcome;
    const places = indices.map((index) => [index]);
    this.#fit.add(winner === null ? [indices] : winner === 0 ? places : places.reverse());
    indices.forEach((index, seat) => {
      const tally = this.#tallies[index] as Tally;
      tally[winner === null ? "draws" : winner === seat ? "wins" : "losses"]++;
      if (forfeit?.seat === seat) tally.forfeits++;
      tally.moves += effort[seat]?.moves ?? 0;
      tally.milliseconds += effort[seat]?.milliseconds ?? 0;
    });
  }

  /** The table so far, best first. */
  standings(): Standing[] {
    const ratings = this.#fit.ratings();
    const rows = this.#tallies.map(({ moves, milliseconds, ...counts }, index) => {
      const { elo, margin } = ratings[index] as Rating;
      return {
        ...counts,
        millisecondsPerMove: moves > 0 ? milliseconds / moves : 0,
        // Adding 0 turns -0, which JSON cannot keep, into 0.
        elo: Math.round(elo) + 0,
        eloMargin: Math.round(margin),
      };
    });
    return rows.sort((a, b) => b.elo - a.elo);
  }
}
