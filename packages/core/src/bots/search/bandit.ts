import type { Rng } from "../../contract";
import { pick } from "../../random/chance";
import { Tally } from "./tally";

/** How strongly UCB1 favours little-tried actions, as a share of the payoffs' range. */
const EXPLORATION = 0.5;
/** An action that is this many standard errors below the most tried one is not mixed in. */
const SIGNIFICANT = 3;
/** Nor is one with less than this share of its tries, which is only exploration. */
const LEAST_SHARE = 0.05;
/** Among many actions much of the spread is noise, so only this many are mixed. */
const MOST_MIXED = 4;
/** A seat this often plays its average strategy, which steadies the others' learning (Smooth UCT). */
const AVERAGE_SHARE = 0.3;
/** It starts to once it has this many tries for each action. */
const AVERAGE_AFTER = 10;

/** What one seat has learnt about one action in one place. */
export class Arm extends Tally {
  /** How often the action was legal here. It may be in some worlds only. */
  availability = 1;
  /** Its tries, the later ones counting for more. */
  weight = 0;
}

/** What one seat has learnt about its choice in one place. */
export class Bandit extends Tally {
  readonly #arms = new Map<string, Arm>();
  /** An action that has won the game at once in every try, so that no other is needed. */
  #decisive: string | undefined;

  armOf(action: string): Arm {
    let arm = this.#arms.get(action);
    if (!arm) {
      arm = new Arm();
      this.#arms.set(action, arm);
    }
    return arm;
  }

  /** Notes whether the try in hand won the game at once. */
  noteWin(action: string, won: boolean): void {
    const hasNeverFailed = action === this.#decisive || this.armOf(action).count === 0;
    this.#decisive = won && hasNeverFailed ? action : undefined;
  }

  credit(arm: Arm, payoff: number): void {
    this.add(payoff);
    arm.add(payoff);
    arm.weight += this.count;
  }

  /** The action to try: a win at once, or else a random untried one, or else the best by UCB1. */
  select(legal: readonly string[], range: number, isSimultaneous: boolean, rng: Rng): string {
    if (
      isSimultaneous &&
      this.count > AVERAGE_AFTER * legal.length &&
      rng.float() < AVERAGE_SHARE
    ) {
      const weights = legal.map((action) => this.#arms.get(action)?.weight ?? 0);
      return draw(legal, weights, rng);
    }
    if (this.#decisive !== undefined && legal.includes(this.#decisive)) return this.#decisive;
    const untried: string[] = [];
    let best: string | undefined;
    let bestBound = -Infinity;
    for (const action of legal) {
      const arm = this.#arms.get(action);
      if (!arm) {
        untried.push(action);
        continue;
      }
      const bonus = EXPLORATION * range * Math.sqrt(roughLog(++arm.availability) / arm.count);
      // Noise that matters only for ties keeps seats that move at once from falling into step.
      const bound = arm.mean + bonus + (isSimultaneous ? range * rng.int(1024) * 1e-7 : 0);
      if (bound > bestBound) {
        best = action;
        bestBound = bound;
      }
    }
    return best === undefined || untried.length > 0 ? pick(untried, rng) : best;
  }

  /** The most tried first. The better mean breaks a tie. */
  rank(legal: readonly string[]): string[] {
    return [...legal].sort((one, other) => {
      const [a, b] = [this.armOf(one), this.armOf(other)];
      return b.count - a.count || b.mean - a.mean;
    });
  }

  /**
   * One of the actions that may be the best, each as often as it was tried. Against rivals who learn
   * too, those shares near an equilibrium, and so give nothing away.
   */
  mix(legal: readonly string[], rng: Rng): string {
    const ranked = this.rank(legal).slice(0, MOST_MIXED);
    const top = this.armOf(ranked[0] as string);
    const weights = ranked.map((action) => {
      const arm = this.armOf(action);
      const error = Math.sqrt(top.variance / top.count + arm.variance / arm.count);
      const isWorse = top.mean - arm.mean > SIGNIFICANT * error;
      return isWorse || arm.count < LEAST_SHARE * top.count ? 0 : arm.weight;
    });
    return draw(ranked, weights, rng);
  }
}

/** An item with a chance in proportion to its weight, or the first if none has any. */
export function draw<Item>(items: readonly Item[], weights: readonly number[], rng: Rng): Item {
  let left = rng.float() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return items[index] as Item;
  }
  return items[0] as Item;
}

/** The natural logarithm to within 0.06. `Math.log` may round differently on another machine. */
function roughLog(count: number): number {
  // The base 2 logarithm, by a straight line from one power of two to the next.
  const power = 31 - Math.clz32(count);
  return (power + count / (1 << power) - 1) * Math.LN2;
}
