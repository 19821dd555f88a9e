import { InputReader } from "../input-reader";

/** 400 / ln 10, as a literal so that a bundler can drop it. */
const ELO_PER_LOGIT = 173.71779276130073;
/** The standard normal's 97.5th percentile. */
const Z_95 = 1.959964;

/** Newton's method stops at a step this short, which takes far fewer rounds than the limit. */
const SHORTEST_STEP = 1e-9;
const MOST_ROUNDS = 200;

type Matrix = readonly (readonly number[])[];

/** A strength on the Elo scale. */
export interface Rating {
  /** The field's mean is 0. */
  readonly elo: number;
  /** Half the width of the 95% confidence interval. */
  readonly margin: number;
}

/** How often each of a group of players came first among them. */
interface Race {
  readonly players: readonly number[];
  readonly wins: number[];
}

/**
 * Fits ratings to rankings of any length, by maximum likelihood in the Plackett-Luce model: the
 * winner is drawn from all by strength, the runner-up from the rest, and so on. For two players
 * that is Bradley-Terry. It keeps only totals.
 */
export class RatingFit {
  readonly #count: number;
  readonly #races = new Map<string, Race>();

  /** For `count` players, numbered from 0. */
  constructor(count: number) {
    this.#count = new InputReader(count, "The number of players").integer(1, 1000);
    // One imaginary draw for each pair keeps a perfect score finite.
    for (let a = 0; a < count; a++) for (let b = 0; b < a; b++) this.add([[a, b]]);
  }

  /**
   * Counts a game. If all tie, they share one win. Otherwise each beat all those in later places,
   * and a tie says nothing about those in it.
   *
   * @param places - Who came first, who second, and so on.
   */
  add(places: readonly (readonly number[])[]): void {
    const all = places.flat();
    for (const player of all) new InputReader(player, "A player").integer(0, this.#count - 1);
    if (places.length === 1) for (const player of all) this.#win(player, all, 1 / all.length);
    for (const [index, place] of places.slice(0, -1).entries()) {
      const beaten = places.slice(index + 1).flat();
      for (const player of place) this.#win(player, [player, ...beaten], 1);
    }
  }

  /** Each player's rating. The margins come from the Fisher information. */
  ratings(): Rating[] {
    const count = this.#count;
    let strengths = zeros(count);
    let covariance: Matrix = [];
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const { gradient, curvature } = this.#derivatives(strengths);
      // Only differences matter, so the curvature is singular. Adding 1/n everywhere pins the mean.
      covariance = invert(curvature.map((row) => row.map((value) => value + 1 / count)));
      const step = covariance.map((row) => sum(row.map((value, b) => value * at(gradient, b))));
      const longest = Math.max(...step.map(Math.abs));
      // A full Newton step can overshoot where the likelihood is flat.
      strengths = strengths.map((strength, a) => strength + at(step, a) / Math.max(1, longest));
      if (longest < SHORTEST_STEP) break;
    }
    return strengths.map((strength, a) => ({
      elo: strength * ELO_PER_LOGIT,
      margin: Z_95 * ELO_PER_LOGIT * Math.sqrt(at(at(covariance, a), a) - 1 / count),
    }));
  }

  #win(winner: number, among: readonly number[], share: number): void {
    const players = [...among].sort((a, b) => a - b);
    const key = players.join();
    const race = this.#races.get(key) ?? { players, wins: zeros(players.length) };
    this.#races.set(key, race);
    increase(race.wins, players.indexOf(winner), share);
  }

  /** The log-likelihood's gradient, and its Hessian negated. */
  #derivatives(strengths: readonly number[]): { gradient: number[]; curvature: Matrix } {
    const gradient = zeros(this.#count);
    const curvature = gradient.map(() => zeros(this.#count));
    for (const { players, wins } of this.#races.values()) {
      const games = sum(wins);
      const weights = players.map((player) => Math.exp(at(strengths, player)));
      const total = sum(weights);
      for (const [i, a] of players.entries()) {
        const expected = (games * at(weights, i)) / total;
        increase(gradient, a, at(wins, i) - expected);
        for (const [j, b] of players.entries()) {
          const information = (expected * at(weights, j)) / total;
          increase(at(curvature, a), a, information);
          increase(at(curvature, a), b, -information);
        }
      }
    }
    return { gradient, curvature };
  }
}

/** Gauss-Jordan elimination. A positive definite matrix needs no pivoting. */
function invert(matrix: Matrix): Matrix {
  let rows = matrix.map((row, a) => [...row, ...row.map((_, b) => (a === b ? 1 : 0))]);
  for (let column = 0; column < matrix.length; column++) {
    const pivot = at(rows, column).map((value, _, row) => value / at(row, column));
    rows = rows.map((row, a) =>
      a === column ? pivot : row.map((value, b) => value - at(row, column) * at(pivot, b)),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}

function at<Item>(items: readonly Item[], index: number): Item {
  return items[index] as Item;
}

function increase(values: number[], index: number, amount: number): void {
  values[index] = at(values, index) + amount;
}

function zeros(length: number): number[] {
  return new Array(length).fill(0);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
