import type { Seat } from "../contract";
import type { Rng } from "../rng";

/** How strongly UCB1 favours little-tried actions, for rewards from 0 to 1. */
const EXPLORATION = 0.7;

/** What one seat has learnt about one action in one node. */
export interface Arm {
  readonly seat: Seat;
  readonly action: string;
  visits: number;
  reward: number;
  /** How often the action was legal here. With secrets, it may be in some worlds only. */
  offers: number;
}

/**
 * A public history in the search tree. Each seat keeps its own statistics, so that in a
 * simultaneous step none chooses with knowledge of another's choice.
 */
export class SearchNode {
  readonly #arms: Map<string, Arm>[] = [];
  #children: Map<number, SearchNode> | undefined;

  /** The seat's next action to try: a random untried one, or else the best by UCB1. */
  select(seat: Seat, legal: readonly string[], rng: Rng): Arm {
    const arms = this.#arms[seat] ?? new Map<string, Arm>();
    this.#arms[seat] = arms;
    let best: Arm | undefined;
    let bestBound = -Infinity;
    const untried: string[] = [];
    for (const action of legal) {
      const arm = arms.get(action);
      if (!arm) {
        untried.push(action);
        continue;
      }
      const doubt = EXPLORATION * Math.sqrt(roughLog(++arm.offers) / arm.visits);
      // The jitter keeps seats that move at once from falling into step with each other.
      const bound = arm.reward / arm.visits + doubt + rng.int(1024) * 1e-7;
      if (bound > bestBound) {
        best = arm;
        bestBound = bound;
      }
    }
    if (best && untried.length === 0) return best;
    const action = untried[rng.int(untried.length)] as string;
    const arm = { seat, action, visits: 0, reward: 0, offers: 1 };
    arms.set(action, arm);
    return arm;
  }

  /**
   * The node after the step with this fingerprint, or `undefined` on the first visit, which creates
   * it. Two steps that share a fingerprint would only pool their statistics.
   */
  follow(step: number): SearchNode | undefined {
    this.#children ??= new Map();
    const child = this.#children.get(step);
    if (!child) this.#children.set(step, new SearchNode());
    return child;
  }

  /** The most tried of the `legal` actions; the better reward breaks a tie. */
  favourite<Action extends string>(seat: Seat, legal: readonly Action[]): Action {
    const merit = (action: Action): number => {
      const arm = this.#arms[seat]?.get(action);
      return arm ? arm.visits + arm.reward / (arm.visits + 1) : 0;
    };
    return legal.reduce((best, action) => (merit(action) > merit(best) ? action : best));
  }
}

/** The natural logarithm to within 0.06. `Math.log` may round differently on another machine. */
function roughLog(count: number): number {
  const power = 31 - Math.clz32(count);
  return (power + count / (1 << power) - 1) * Math.LN2;
}
