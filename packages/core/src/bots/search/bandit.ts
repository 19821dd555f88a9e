import type { Rng } from "../../contract";
import { Tally } from "./tally";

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
  readonly arms = new Map<string, Arm>();
  /** An action that has won the game at once in every try, so that no other is needed. */
  decisive: string | undefined;

  armOf(action: string): Arm {
    let arm = this.arms.get(action);
    if (!arm) {
      arm = new Arm();
      this.arms.set(action, arm);
    }
    return arm;
  }

  /** Notes whether the try in hand won the game at once. */
  noteWin(action: string, won: boolean): void {
    const hasNeverFailed = action === this.decisive || this.armOf(action).count === 0;
    this.decisive = won && hasNeverFailed ? action : undefined;
  }

  credit(arm: Arm, payoff: number): void {
    this.add(payoff);
    arm.add(payoff);
    arm.weight += this.count;
  }

  /** The most tried of the `legal` actions. The better mean breaks a tie. */
  best<Action extends string>(legal: readonly Action[]): Action {
    return this.#ranked(legal)[0] as Action;
  }

  /**
   * One of the actions that may be the best, each as often as it was tried. Against rivals who learn
   * too, those shares near an equilibrium, and so give nothing away.
   */
  mix<Action extends string>(legal: readonly Action[], rng: Rng): Action {
    const ranked = this.#ranked(legal).slice(0, MOST_MIXED);
    const top = this.armOf(ranked[0] as Action);
    const weights = ranked.map((action) => {
      const arm = this.armOf(action);
      const error = Math.sqrt(top.variance / top.count + arm.variance / arm.count);
      const isWorse = top.mean - arm.mean > SIGNIFICANT * error;
      return isWorse || arm.count < LEAST_SHARE * top.count ? 0 : arm.weight;
    });
    return draw(ranked, weights, rng);
  }

  /** Now and then, one of the `legal` actions, each as often as it was tried. Otherwise nothing. */
  fromAverageStrategy<Action extends string>(
    legal: readonly Action[],
    rng: Rng,
  ): Action | undefined {
    if (this.count <= AVERAGE_AFTER * legal.length || rng.float() >= AVERAGE_SHARE) {
      return undefined;
    }
    const weights = legal.map((action) => this.arms.get(action)?.weight ?? 0);
    return draw(legal, weights, rng);
  }

  #ranked<Action extends string>(legal: readonly Action[]): Action[] {
    return legal
      .map((action) => ({ action, arm: this.armOf(action) }))
      .sort((one, other) => other.arm.count - one.arm.count || other.arm.mean - one.arm.mean)
      .map(({ action }) => action);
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
export function roughLog(count: number): number {
  // The base 2 logarithm, by a straight line from one power of two to the next.
  const power = 31 - Math.clz32(count);
  return (power + count / (1 << power) - 1) * Math.LN2;
}

/**
 * Noise of up to a ten-thousandth of `scale`, which matters only for ties. It keeps seats that move
 * at once from falling into step.
 */
export function jitter(scale: number, rng: Rng): number {
  return scale * rng.int(1024) * 1e-7;
}
