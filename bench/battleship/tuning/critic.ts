import { placesOver } from "../../../packages/battleship/src/bots/expert/open-water";
import type { Shortlist } from "../../../packages/battleship/src/bots/expert/shortlist";
import { dot, LeastSquares } from "./least-squares";

/** A constant, and the number of places for a ship of each length from 1 to 5. */
export const OUTLOOK_SIZE = 6;

// What a forecast is for, besides a hunting shot that missed (0) or found a ship of length 1 to 5.
const BEFORE_HUNTING = 8;
const FINISHING = 9;
/** What a miss at a wounded ship costs, as it also clears a square. */
const MISS_COST = 0.9;

/** A linear forecast of the misses to come. */
class Forecast {
  readonly #fit = new LeastSquares(OUTLOOK_SIZE);
  #sums = new Float64Array(OUTLOOK_SIZE);
  #weights: Float64Array = new Float64Array(OUTLOOK_SIZE);

  at(outlook: Float64Array): number {
    return dot(this.#weights, outlook);
  }

  observe(outlook: Float64Array, misses: number): void {
    this.#fit.add(outlook);
    for (let index = 0; index < OUTLOOK_SIZE; index++) {
      (this.#sums[index] as number) += (outlook[index] as number) * misses;
    }
  }

  refit(): void {
    const { inputs } = this.#fit;
    if (inputs < 0.001) return;
    this.#weights = this.#fit.solve(
      this.#sums.map((sum) => sum / inputs),
      0.01 / inputs,
    );
    this.#fit.fade(0.7);
    this.#sums = this.#sums.map((sum) => sum * 0.7);
  }
}

/** What the critic knows and the learner does not. */
interface Truth {
  /** A number that stands for the set of ships that have not been hit. */
  readonly hidden: number;
  /** The length of the ship on the square, or 0. */
  readonly found: number;
  /** How many hits the wounded ships have taken. */
  readonly hits: number;
}

/** What the critic makes of one shot. */
export interface Verdict {
  readonly outlook: Float64Array;
  /** The forecast for the position, and that for the position and the answer. */
  readonly before: Forecast;
  readonly after: Forecast;
  /** How many misses the answer cost, beyond what the shot's odds led one to expect. */
  readonly luck: number;
}

/**
 * Tells luck from skill. With the luck of later answers taken out of a game's result, far fewer
 * games show whether a shot was good.
 */
export class Critic {
  readonly #forecasts = new Map<number, Forecast>();

  /** Judges a shot at a square of the list, and fills `outlook`. */
  judge(
    list: Shortlist,
    square: number,
    { hidden, found, hits }: Truth,
    outlook: Float64Array,
  ): Verdict {
    const { knowledge, free, wounded } = list;
    for (let length = 0; length < OUTLOOK_SIZE; length++) {
      outlook[length] = length === 0 ? 1 : (free.places[length] as number) / 100;
    }
    if (hits > 0 || knowledge.wounds.length > 0) {
      const forecast = this.#forecast(hidden, FINISHING + Math.min(hits, 4));
      const odds = Math.min(1, wounded.odds[square] as number);
      const luck = odds > 0 ? MISS_COST * (odds - Math.sign(found)) : 0;
      return { outlook, before: forecast, after: forecast, luck };
    }
    const { across, down } = knowledge.water;
    const afterMiss = this.#forecast(hidden, 0).at(outlook);
    let expected = afterMiss;
    for (const length of knowledge.lengths) {
      const places =
        placesOver(length, across[square] as number) + placesOver(length, down[square] as number);
      const odds =
        ((knowledge.afloat[length] as number) * places) / (free.places[length] as number);
      expected += odds * (this.#forecast(hidden, length).at(outlook) - afterMiss);
    }
    const after = this.#forecast(hidden, found);
    const before = this.#forecast(hidden, BEFORE_HUNTING);
    return { outlook, before, after, luck: after.at(outlook) - expected };
  }

  refit(): void {
    for (const forecast of this.#forecasts.values()) forecast.refit();
  }

  #forecast(hidden: number, purpose: number): Forecast {
    const key = hidden * 16 + purpose;
    let forecast = this.#forecasts.get(key);
    if (!forecast) {
      forecast = new Forecast();
      this.#forecasts.set(key, forecast);
    }
    return forecast;
  }
}
