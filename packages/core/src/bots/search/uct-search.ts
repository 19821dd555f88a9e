import type { Seat } from "../../contract";
import { winnersOf } from "../../outcome";
import { type Arm, Bandit } from "./bandit";
import { fingerprint } from "./fingerprint";
import type { Playouts } from "./playouts";
import type { Question } from "./question";

/** Each seat has its own statistics, so that in a simultaneous step none knows another's choice. */
class SearchNode {
  readonly #bandits: Bandit[] = [];
  #children: Map<number, SearchNode> | undefined;

  banditOf(seat: Seat): Bandit {
    this.#bandits[seat] ??= new Bandit();
    return this.#bandits[seat];
  }

  /** The node after the step with this fingerprint, or nothing on the first visit, which creates it. */
  follow(step: number): SearchNode | undefined {
    this.#children ??= new Map();
    const child = this.#children.get(step);
    if (!child) this.#children.set(step, new SearchNode());
    return child;
  }
}

/**
 * UCT, for a game in which every seat sees the same. It never needs a view, which makes it fast. Each
 * iteration walks the tree to a new node, plays on from there, and credits its choices.
 */
export function searchTree(
  question: Question,
  playouts: Playouts,
  isSimultaneous: boolean,
): string {
  const { budget, imagine, rng } = question;
  const root = new SearchNode();
  let [lowest, highest] = [Infinity, -Infinity];
  while (budget.spend()) {
    const world = imagine();
    const range = highest > lowest ? highest - lowest : 1;
    const tries: { seat: Seat; bandit: Bandit; arm: Arm }[] = [];
    for (let next: SearchNode | undefined = root; next && playouts.goesOn(world); ) {
      const node: SearchNode = next;
      const { active } = world;
      const actions = active.map((seat) => {
        playouts.resultsOf(seat);
        const bandit = node.banditOf(seat);
        const action = bandit.select(world.legalActions(seat), range, active.length > 1, rng);
        tries.push({ seat, bandit, arm: bandit.armOf(action) });
        return action;
      });
      // Branching on the events too lets later choices depend on what chance revealed.
      let news = fingerprint(0, actions);
      playouts.step(world, actions, (event) => {
        news = fingerprint(news, event);
      });
      if (active.length === 1) {
        const seat = active[0] as Seat;
        const { outcome } = world;
        const won = outcome !== null && !outcome.scores && winnersOf(outcome).includes(seat);
        node.banditOf(seat).noteWin(actions[0] as string, won);
      }
      next = node.follow(news);
    }
    const values = playouts.finish(world);
    lowest = Math.min(lowest, ...values);
    highest = Math.max(highest, ...values);
    for (const { seat, bandit, arm } of tries) bandit.credit(arm, values[seat] as number);
  }
  const bandit = root.banditOf(question.seat);
  return isSimultaneous
    ? bandit.mix(question.legal, rng)
    : (bandit.rank(question.legal)[0] as string);
}
