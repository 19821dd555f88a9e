import { type Rating, RatingFit } from "@games/core/internal";
import type { ContestResults, ContestStanding } from "../types";
import type { PlayedGame } from "../workers/job";
import { Mean } from "./mean";
import { type Result, rankSides } from "./sides";

const FORFEITS_KEPT = 20;
const FORFEITS_TOLD = 3;

type Score = number | null;
type ForfeitNote = ContestResults["firstForfeits"][number] & { readonly output: string };

/** One bot's results, over all its games or those with one rival. */
export class Tally {
  wins = 0;
  draws = 0;
  losses = 0;
  readonly mean = new Mean();

  add(result: Result, score: Score): void {
    this[result]++;
    if (score !== null) this.mean.add(score);
  }
}

/** All that is kept of one bot. */
class Row extends Tally {
  /** By each rival's name, where a win is to come above it. */
  readonly against: ReadonlyMap<string, Tally>;
  /** Its first few forfeits, by the game's number. */
  notes: readonly ForfeitNote[] = [];
  forfeits = 0;
  /** How many of them have no score, as the game gives no `worstScore`. */
  unscored = 0;
  moves = 0;
  milliseconds = 0;

  constructor(names: readonly string[]) {
    super();
    this.against = new Map(names.map((name) => [name, new Tally()]));
  }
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
    this.#rows = names.map(() => new Row(names));
    this.#fit = new RatingFit(names.length);
  }

  row(name: string): Row {
    return this.#rows[this.#names.indexOf(name)] as Row;
  }

  add(game: PlayedGame): void {
    // A side counts once, however many seats it has.
    const sides = [...new Set(rankSides(game))];
    const places = [...new Set(sides.map(({ place }) => place))].sort((a, b) => a - b);
    const botsAt = (level: number): number[] =>
      sides.filter(({ place }) => place === level).map(({ name }) => this.#names.indexOf(name));
    this.games++;
    this.#sides = sides.length;
    this.isScored ||= Boolean(game.range);
    this.#fit.add(places.map(botsAt));
    for (const [seat, [moves, milliseconds]] of game.effort.entries()) {
      const row = this.row(game.names[seat] as string);
      row.moves += moves;
      row.milliseconds += milliseconds;
    }
    for (const { name, seats, place, result } of sides) {
      const row = this.row(name);
      const score = meanOf(seats.map((seat) => game.scores[seat] as Score));
      row.add(result, score);
      for (const rival of sides.filter((other) => other.name !== name)) {
        const lead = rival.place - place;
        row.against.get(rival.name)?.add(lead > 0 ? "wins" : lead < 0 ? "losses" : "draws", score);
      }
    }
    for (const forfeit of game.forfeits) {
      if (!sides.some((side) => side.forfeit === forfeit)) continue;
      const { seat, reason, output } = forfeit;
      const note = { game: game.number, name: game.names[seat] as string, reason, output };
      const row = this.row(note.name);
      row.forfeits++;
      if (game.scores[seat] === null) row.unscored++;
      row.notes = [...row.notes, note].sort(byGame).slice(0, FORFEITS_KEPT);
    }
  }

  /** Best first. Any score for a forfeit might be more than playing on would give, so one with none ranks below all. */
  standings(): ContestStanding[] {
    const ratings = this.#fit.ratings();
    const standings = this.#names.map((name, bot) => {
      const { wins, draws, losses, forfeits, moves, milliseconds } = this.row(name);
      const { elo, margin } = ratings[bot] as Rating;
      const mean = this.isScored ? this.#fairMean(this.row(name)) : null;
      return {
        name,
        wins,
        draws,
        losses,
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
      this.isScored ? this.row(name).unscored : 0;
    return standings.sort(
      (a, b) => unscored(a) - unscored(b) || scoreOf(b) - scoreOf(a) || b.elo - a.elo,
    );
  }

  firstForfeits(): ContestResults["firstForfeits"] {
    const notes = this.#rows.flatMap((row) => row.notes.slice(0, FORFEITS_TOLD));
    return notes.sort(byGame).map(({ game, name, reason }) => ({ game, name, reason }));
  }

  #fairMean({ mean, against, unscored }: Row): Mean {
    if (unscored > 0) return new Mean();
    if (this.#sides !== 2 || this.#rows.every((rival) => rival.unscored === 0)) return mean;
    // A rival that forfeits chooses which of its games get a score, so none of them counts.
    const fair = [...against].filter(([rival]) => this.row(rival).unscored === 0);
    return fair.reduce((sum, [, tally]) => sum.merge(tally.mean), new Mean());
  }
}

function byGame(a: ForfeitNote, b: ForfeitNote): number {
  return a.game - b.game;
}

function meanOf(scores: readonly Score[]): Score {
  if (scores.includes(null)) return null;
  return (scores as number[]).reduce((sum, score) => sum + score) / scores.length;
}
