import type { Rng } from "../../contract";
import { addAmounts } from "./fingerprint";
import { Tally } from "./tally";

/** How often the fit goes over its games, its first step, and the λ of its TD(λ). */
const SWEEPS = 20;
const RATE = 0.2;
const LAMBDA = 0.5;

/** The public view at the start of each hand of a game, and what each seat got in the end. */
export interface Story {
  readonly views: readonly object[];
  readonly payoffs: readonly number[];
}

/**
 * In a game of many hands, what the standings between two hands are worth: a weight for each amount
 * in the public view, such as seat 2's dice. With it a playout stops at the next deal, and so is spared
 * the time and the luck of all later hands.
 */
export class Standings {
  readonly #counted: Rng;
  readonly #dealt: number;
  #draws = 0;
  #terms: { key: number; mean: number; spread: number }[] = [];
  /** For each seat, a weight for each term, after one for the constant. */
  #weights: number[][] = [];

  /** A step counts as a deal if it draws a number for each seat. */
  constructor(rng: Rng, seats: number) {
    this.#dealt = Math.max(2, seats);
    const count = (drawn: number): number => {
      this.#draws++;
      return drawn;
    };
    this.#counted = { int: (bound) => count(rng.int(bound)), float: () => count(rng.float()) };
  }

  /** The chance for the next step. */
  watched(): Rng {
    this.#draws = 0;
    return this.#counted;
  }

  /** Whether the last step was a deal. */
  get hasDealt(): boolean {
    return this.#draws >= this.#dealt;
  }

  worth(view: object, seats: number): number[] {
    const row = this.#rowOf(amountsOf(view));
    return Array.from({ length: seats }, (_, seat) => dot(this.#weights[seat] ?? [], row));
  }

  fit(stories: readonly Story[]): void {
    const seats = Math.max(...stories.map(({ payoffs }) => payoffs.length));
    const amounts = stories.map(({ views }) => views.map(amountsOf));
    const all = amounts.flat();
    this.#terms = [...new Set(all.flatMap((one) => [...one.keys()]))].flatMap((key) => {
      const tally = new Tally();
      for (const one of all) tally.add(one.get(key) ?? 0);
      return tally.variance > 1e-9 ? { key, mean: tally.mean, spread: tally.spread } : [];
    });
    const games = amounts.map((game) => game.map((one) => this.#rowOf(one)).reverse());
    this.#weights = Array.from({ length: seats }, (_, seat) => {
      const ends = stories.map(({ payoffs }) => payoffs[seat] ?? 0);
      const weights = [
        ends.reduce((sum, end) => sum + end) / ends.length,
        ...this.#terms.map(() => 0),
      ];
      for (let sweep = 1; sweep <= SWEEPS; sweep++) {
        for (const [game, rows] of games.entries()) {
          let target = ends[game] as number;
          for (const row of rows) {
            const error = target - dot(weights, row);
            const step = (RATE * error) / Math.sqrt(sweep) / Math.max(row.length, dot(row, row));
            for (let at = 0; at < row.length; at++)
              (weights[at] as number) += step * (row[at] as number);
            target -= (1 - LAMBDA) * error;
          }
        }
      }
      return weights;
    });
  }

  #rowOf(amounts: Map<number, number>): number[] {
    return [
      1,
      ...this.#terms.map(({ key, mean, spread }) => ((amounts.get(key) ?? 0) - mean) / spread),
    ];
  }
}

function amountsOf(view: object): Map<number, number> {
  const amounts = new Map<number, number>();
  addAmounts(0, view, amounts);
  return amounts;
}

function dot(one: readonly number[], other: readonly number[]): number {
  return one.reduce((sum, value, at) => sum + value * (other[at] as number), 0);
}
