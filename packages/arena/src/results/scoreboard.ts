import { type Rating, RatingFit } from "@games/core/internal";
import type { ContestResults, ContestStanding } from "../types";
import type { PlayedGame, Scoring } from "../workers/job";
import { Mean } from "./mean";
import { hasForfeited, leadersOf, placesOf, type Result, resultOf, sideOf } from "./places";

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
  readonly mean = new Mean();

  add(result: Result, score: Score): void {
    this[result]++;
    if (score !== null) this.mean.add(score);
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
  /** How many of them have no score, as the game gives no `worstScore`. */
  unscored: number;
  moves: number;
  milliseconds: number;
}

/** A contest's totals. It keeps no game. */
export class Scoreboard {
  games = 0;
  /** Whether the game has been seen to give scores. */
  isScored = false;
  readonly #names: readonly string[];
  readonly #rows: readonly Row[];
  readonly #fit: RatingFit;
  #sides = 0;

  constructor(names: readonly string[]) {
    this.#names = names;
    this.#fit = new RatingFit(names.length);
    this.#rows = names.map((name) => ({
      name,
      total: new Tally(),
      against: names.map(() => new Tally()),
      notes: [],
      forfeits: 0,
      unscored: 0,
      moves: 0,
      milliseconds: 0,
    }));
  }

  add(game: PlayedGame): void {
    const bots = game.names.map((name) => this.#names.indexOf(name));
    const places = placesOf(game);
    // A side counts once, however many seats it has.
    const leaders = leadersOf(game);
    const botsAt = (level: number): number[] =>
      leaders.filter((seat) => places[seat] === level).map((seat) => bots[seat] as number);
    this.games++;
    this.#sides = leaders.length;
    this.isScored ||= Boolean(game.range);
    this.#fit.add([...new Set(places)].sort((a, b) => a - b).map(botsAt));
    for (const [seat, [moves, milliseconds]] of game.effort.entries()) {
      const row = this.#rows[bots[seat] as number] as Row;
      row.moves += moves;
      row.milliseconds += milliseconds;
    }
    for (const seat of leaders) {
      const bot = bots[seat] as number;
      const row = this.#rows[bot] as Row;
      const score = meanOf(sideOf(game, seat).map((partner) => game.scores[partner] as Score));
      row.total.add(resultOf(game, places, seat), score);
      for (const other of leaders) {
        const rival = bots[other] as number;
        const lead = (places[other] as number) - (places[seat] as number);
        const result = lead > 0 ? "wins" : lead < 0 ? "losses" : "draws";
        if (rival !== bot) row.against[rival]?.add(result, score);
      }
    }
    for (const [at, { seat, reason, output }] of game.forfeits.entries()) {
      if (hasForfeited({ ...game, forfeits: game.forfeits.slice(0, at) }, seat)) continue;
      const row = this.#rows[bots[seat] as number] as Row;
      const note = { game: game.number, name: row.name, reason, output };
      row.forfeits++;
      if (game.scores[seat] === null) row.unscored++;
      row.notes = [...row.notes, note].sort(byGame).slice(0, FORFEITS_KEPT);
    }
  }

  /** Best first. Any score for a forfeit might be more than playing on would give, so one with none ranks below all. */
  standings(): ContestStanding[] {
    const ratings = this.#fit.ratings();
    const rows = this.#rows.map((row, bot) => {
      const { name, total, forfeits, moves, milliseconds } = row;
      const { elo, margin } = ratings[bot] as Rating;
      const mean = this.isScored ? this.#meanOf(row) : null;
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
    const unscored = ({ name }: ContestStanding): number =>
      this.isScored ? this.#row(name).unscored : 0;
    return rows.sort(
      (a, b) => unscored(a) - unscored(b) || scoreOf(b) - scoreOf(a) || b.elo - a.elo,
    );
  }

  /** How one bot fared in its games with another. */
  headToHead(name: string, rival: string): Record<Result, number> & { score: number | null } {
    const tally = this.#row(name).against[this.#names.indexOf(rival)] as Tally;
    const { wins, draws, losses, mean } = tally;
    const isWhole = mean.count === wins + draws + losses;
    return { wins, draws, losses, score: isWhole ? mean.value : null };
  }

  /** A bot's first forfeits, by the game's number. */
  forfeitsOf(name: string): readonly ForfeitNote[] {
    return this.#row(name).notes;
  }

  firstForfeits(): ContestResults["firstForfeits"] {
    const notes = this.#rows.flatMap((row) => row.notes.slice(0, FORFEITS_TOLD));
    return notes.sort(byGame).map(({ game, name, reason }) => ({ game, name, reason }));
  }

  #meanOf({ total, against, unscored }: Row): Mean {
    if (unscored > 0) return new Mean();
    if (this.#sides !== 2 || this.#rows.every((rival) => rival.unscored === 0)) return total.mean;
    // A rival that forfeits chooses which of its games get a score, so none of them counts.
    const fair = against.filter((_, rival) => this.#rows[rival]?.unscored === 0);
    return fair.reduce((sum, { mean }) => sum.merge(mean), new Mean());
  }

  #row(name: string): Row {
    return this.#rows[this.#names.indexOf(name)] as Row;
  }
}

function byGame(a: ForfeitNote, b: ForfeitNote): number {
  return a.game - b.game;
}

function meanOf(scores: readonly Score[]): Score {
  if (scores.includes(null)) return null;
  return (scores as number[]).reduce((sum, score) => sum + score) / scores.length;
}
