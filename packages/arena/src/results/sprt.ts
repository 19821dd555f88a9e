import type { SprtResult } from "../types";
import type { PlayedGame } from "../workers/job";
import { rankSides, type Side } from "./sides";

const ERROR_RATE = 0.05;
/** Enough steps of bisection for about 13 digits. */
const BISECTIONS = 45;

/**
 * The generalised sequential probability ratio test on logistic Elo. It is taken after each two
 * games, in which each bot had each seat.
 */
export class Sprt {
  readonly #elos: readonly [number, number];
  /** How often the first bot got each score, from none of the points up to all. */
  readonly #counts: number[];
  /** Its half points in the first game of two. */
  #halfway: number | null = null;
  readonly #arePaired: boolean;
  #llr = 0;

  /** @param arePaired - Whether the two games share a seed, and so must count as one sample. */
  constructor(elos: readonly [number, number], arePaired: boolean) {
    this.#elos = elos;
    this.#arePaired = arePaired;
    // A game gives 0 to 2 half points, and a pair 0 to 4 (the pentanomial model).
    this.#counts = new Array(arePaired ? 5 : 3).fill(0);
  }

  get result(): SprtResult {
    const [elo0, elo1] = this.#elos;
    const llr = this.#llr;
    const bound = Math.log((1 - ERROR_RATE) / ERROR_RATE);
    return { elo0, elo1, llr, bound, accepted: llr >= bound ? "H1" : llr <= -bound ? "H0" : null };
  }

  /** @param seat - The first bot's. */
  add(game: PlayedGame, seat: number): void {
    const sides = rankSides(game);
    const own = sides[seat] as Side;
    const rival = sides.find((side) => side !== own) as Side;
    const halves = 1 + Math.sign(rival.place - own.place);
    if (this.#halfway === null) {
      this.#halfway = halves;
      return;
    }
    const samples = this.#arePaired ? [this.#halfway + halves] : [this.#halfway, halves];
    for (const sample of samples) this.#counts[sample] = (this.#counts[sample] as number) + 1;
    this.#halfway = null;
    this.#llr = logLikelihoodRatio(this.#counts, ...this.#elos);
  }
}

/**
 * How much likelier the counts are under the best-fitting chances with a lead of `elo1`, than under
 * those with a lead of `elo0`.
 *
 * @param counts - How often each score came, in even steps from 0 to 1.
 */
export function logLikelihoodRatio(counts: readonly number[], elo0: number, elo1: number): number {
  return likelihoodLoss(counts, elo0) - likelihoodLoss(counts, elo1);
}

/**
 * The log-likelihood lost by holding the mean score to that of a lead. The best such chances are the
 * observed ones over 1 + λ(score - mean), for the Lagrange multiplier λ that makes this sum greatest.
 */
function likelihoodLoss(counts: readonly number[], elo: number): number {
  const mean = 1 / (1 + 10 ** (-elo / 400));
  const sum = (term: (gap: number) => number): number =>
    counts.reduce(
      (total, count, at) =>
        count === 0 ? total : total + count * term(at / (counts.length - 1) - mean),
      0,
    );
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let halving = 0; halving < BISECTIONS; halving++) {
    const middle = (low + high) / 2;
    if (sum((gap) => gap / (1 + middle * gap)) > 0) low = middle;
    else high = middle;
  }
  return sum((gap) => Math.log1p(((low + high) / 2) * gap));
}
