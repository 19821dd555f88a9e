import type { Seat } from "../../contract";
import { Bandit } from "./bandit";

/**
 * A public history in the search tree. Each seat keeps its own statistics, so that in a
 * simultaneous step none chooses with knowledge of another's choice.
 */
export class SearchNode {
  readonly #pooled: Bandit[] = [];
  /** By information set. `null` is one that has come up just once. */
  #informed: Map<number, Bandit | null> | undefined;
  #children: Map<number, SearchNode> | undefined;

  /** The seat's statistics here, whatever its secrets. */
  pooled(seat: Seat): Bandit {
    this.#pooled[seat] ??= new Bandit();
    return this.#pooled[seat];
  }

  /** The statistics of a seat here that has this knowledge, if there are any. */
  informed(knowledge: number): Bandit | undefined {
    return this.#informed?.get(knowledge) ?? undefined;
  }

  /** Opens statistics for this knowledge once it comes up again. In a large game, most never does. */
  meet(knowledge: number): void {
    this.#informed ??= new Map();
    const bandit = this.#informed.get(knowledge);
    if (!bandit) this.#informed.set(knowledge, bandit === null ? new Bandit() : null);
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
}
