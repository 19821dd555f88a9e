import { type Rating, RatingFit } from "@games/core";
import type { ContestResults, ContestStanding } from "../types";
import type { PlayedGame, Scoring } from "../workers/job";
import { Mean } from "./mean";
import { placesOf, type Result, resultOf } from "./places";

const FORFEITS_KEPT = 20;
const FORFEITS_TOLD = 3;

type Score = Scoring["scores"][number];

interface ForfeitNote {
  readonly game: number;
  readonly name: string;
  readonly reason: string;
  readonly output: string;
}

/** One bot's results, over all its games or those with one rival. */
class Tally {
  wins = 0;
  draws = 0;
  losses = 0;
  readonly #known = new Mean();
  readonly #unknown = { lowest: 0, highest: 0 };

  add(result: Result, score: Score): void {
    this[result]++;
    if (typeof score === "number") this.#known.add(score);
    else this.#unknown[score]++;
  }

  mean(scoreValue: (score: Score) => number): Mean {
    const { lowest, highest } = this.#unknown;
    return this.#known.copy().add(scoreValue("lowest"), lowest).add(scoreValue("highest"), highest);
  }
}

interface Row {
  readonly name: string;
  readonly total: Tally;
  /** Against each bot, where a win is to come above it. */
  readonly against: readonly Tally[];
  /** Its first few, by the game's number. */
  notes: ForfeitNote[];
  forfeits: number;
  moves: number;
  milliseconds: number;
}

/** A contest's totals. It keeps no game. */
export class Scoreboard {
  games = 0;
  readonly #names: readonly string[];
  readonly #rows: readonly Row[];
  readonly #fit: RatingFit;
  #lowest = Infinity;
  #highest = -Infinity;

  constructor(names: readonly string[]) {
    this.#names = names;
    this.#fit = new RatingFit(names.length);
    this.#rows = names.map((name) => ({
      name,
      total: new Tally(),
      against: names.map(() => new Tally()),
      notes: [],
      forfeits: 0,
      moves: 0,
      milliseconds: 0,
    }));
  }

  /** Whether the game has been seen to give scores. */
  get isScored(): boolean {
    return this.#lowest <= this.#highest;
  }

  add(game: PlayedGame): void {
    const bots = game.names.map((name) => this.#names.indexOf(name));
    const places = placesOf(game);
    this.games++;
    this.#lowest = Math.min(this.#lowest, game.range?.[0] ?? Infinity);
    this.#highest = Math.max(this.#highest, game.range?.[1] ?? -Infinity);
    const levels = [...new Set(places)].sort((a, b) => a - b);
    this.#fit.add(levels.map((level) => bots.filter((_, seat) => places[seat] === level)));
    for (const [seat, bot] of bots.entries()) {
      const row = this.#rows[bot] as Row;
      const score = game.scores[seat] as Score;
      const [moves = 0, milliseconds = 0] = game.effort[seat] ?? [];
      row.total.add(resultOf(game, places, seat), score);
      row.moves += moves;
      row.milliseconds += milliseconds;
      for (const [other, rival] of bots.entries()) {
        const lead = (places[other] as number) - (places[seat] as number);
        const result = lead > 0 ? "wins" : lead < 0 ? "losses" : "draws";
        if (rival !== bot) row.against[rival]?.add(result, score);
      }
    }
    for (const { seat, reason, output } of game.forfeits) {
      const row = this.#rows[bots[seat] as number] as Row;
      const note = { game: game.number, name: row.name, reason, output };
      row.forfeits++;
      row.notes = [...row.notes, note].sort(byGame).slice(0, FORFEITS_KEPT);
    }
  }

  /** A score as a number. A forfeit gets a point less than the least that was ever seen. */
  readonly scoreValue = (score: Score): number =>
    typeof score === "number" ? score : score === "lowest" ? this.#lowest - 1 : this.#highest;

  /** Best first. */
  standings(): ContestStanding[] {
    const ratings = this.#fit.ratings();
    const rows = this.#rows.map(({ name, total, forfeits, moves, milliseconds }, bot) => {
      const { elo, margin } = ratings[bot] as Rating;
      const mean = this.isScored ? total.mean(this.scoreValue) : null;
      return {
        name,
        wins: total.wins,
        draws: total.draws,
        losses: total.losses,
        forfeits,
        millisecondsPerMove: moves > 0 ? milliseconds / moves : 0,
        // Adding 0 turns -0, which JSON cannot keep, into 0.
        elo: Math.round(elo) + 0,
        eloMargin: Math.round(margin),
        ...(mean && { score: mean.count > 0 ? mean.value : null, scoreMargin: mean.margin }),
      };
    });
    const scoreOf = ({ score }: ContestStanding): number => score ?? -Number.MAX_VALUE;
    return rows.sort((a, b) => scoreOf(b) - scoreOf(a) || b.elo - a.elo);
  }

  /** How one bot fared in its games with another. */
  headToHead(name: string, rival: string): Record<Result, number> & { score: number } {
    const tally = this.#row(name).against[this.#names.indexOf(rival)] as Tally;
    const { wins, draws, losses } = tally;
    return { wins, draws, losses, score: tally.mean(this.scoreValue).value };
  }

  /** A bot's first forfeits, by the game's number. */
  forfeitsOf(name: string): readonly ForfeitNote[] {
    return this.#row(name).notes;
  }

  firstForfeits(): ContestResults["firstForfeits"] {
    const notes = this.#rows.flatMap((row) => row.notes.slice(0, FORFEITS_TOLD));
    return notes.sort(byGame).map(({ game, name, reason }) => ({ game, name, reason }));
  }

  #row(name: string): Row {
    return this.#rows[this.#names.indexOf(name)] as Row;
  }
}

function byGame(a: ForfeitNote, b: ForfeitNote): number {
  return a.game - b.game;
}
