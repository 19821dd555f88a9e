import type { Rng, Seat } from "../../contract";
import { countWays, drawAction } from "../../moves/combinations";
import type { World } from "./question";
import { Tally } from "./tally";

/** How far a payoff one deviation above the mean moves a weight. It shrinks with a reply's uses. */
const RATE = 0.25;
const RATE_DECAY = 0.02;
/** Past this many actions, a few are drawn for each prompt, which is quicker than listing them. */
const MOST_WEIGHED = 24;
const DRAWS = 2;
/** Large prompts have actions without end, so what is remembered needs one. */
const MOST_CUES = 20_000;

interface Reply {
  weight: number;
  uses: number;
  /** What follows it, on the line of play from the root. */
  next: Cue | undefined;
}

/** Something that a choice may depend on, how much it speaks for each reply, and what its seat then got. */
class Cue extends Tally {
  readonly #replies = new Map<string, Reply>();
  /** Whether few actions were legal when it last came up. */
  isNarrow = false;

  /** @param bare - The first weight of a move without arguments. */
  reply(name: string, bare = 1): Reply {
    let reply = this.#replies.get(name);
    if (!reply) {
      reply = { weight: name.includes("=") ? 1 : bare, uses: 0, next: undefined };
      this.#replies.set(name, reply);
    }
    return reply;
  }
}

/**
 * How the seats play in playouts, learnt during one search by policy gradient. An action's chance is
 * the product of its weights after three cues: the last action, the one before, and the line of play
 * from the root or, where that is new, the seat. No cue needs a view, which would cost more than a step.
 */
export class Policy {
  readonly #rng: Rng;
  readonly #hasPrompts: boolean;
  readonly #cues = new Map<string | Seat, Cue>();
  readonly #root = new Cue();
  #lines = 0;
  // The rest are of the playout in hand.
  #last = new Cue();
  #before = new Cue();
  #line: Cue | undefined;
  /** For each action that was weighed: three replies, and whether it was taken less its chance. */
  readonly #replies: Reply[] = [];
  readonly #slopes: number[] = [];
  #weighed = 0;
  #choices: { seat: Seat; own: Cue; end: number }[] = [];

  constructor(rng: Rng, hasPrompts: boolean) {
    this.#hasPrompts = hasPrompts;
    this.#rng = rng;
  }

  /** Starts a playout at the root. */
  begin(): void {
    this.#last = this.#cue(-1);
    this.#before = this.#cue(-2);
    this.#line = this.#root;
    this.#weighed = 0;
    this.#choices = [];
  }

  choose(world: World, seat: Seat, isAlone: boolean): string {
    const own = (isAlone && this.#line) || this.#cue(seat);
    const prompts = (!this.#last.isNarrow && world.prompts?.(seat)) || undefined;
    if (prompts && prompts.reduce((ways, one) => ways + countWays(one), 0) > MOST_WEIGHED) {
      const drawn = new Set<string>();
      for (const prompt of prompts) {
        for (let left = DRAWS; left > 0; left--) drawn.add(drawAction(prompt, this.#rng));
      }
      const allowed = [...drawn].filter((action) => world.check(seat, action) === null);
      if (allowed.length > 0) return allowed[this.#draw(allowed, seat, own)] as string;
    }
    const legal = world.legalActions(seat);
    this.#last.isNarrow = legal.length <= MOST_WEIGHED;
    return legal[this.#draw(legal, seat, own)] as string;
  }

  /** Notes a step, once all its seats have chosen. */
  follow(actions: readonly string[]): void {
    for (const action of actions) {
      this.#before = this.#last;
      this.#last = this.#cue(action);
    }
    if (!this.#line || actions.length === 0) return;
    const reply = this.#line.reply(actions.join());
    this.#line = reply.next;
    if (!reply.next && this.#lines++ < MOST_CUES) reply.next = new Cue();
  }

  /** Makes each choice of the playout likelier if its seat did better than usual, or else less so. */
  learn(payoffs: readonly number[]): void {
    for (const { seat, own } of this.#choices) own.add(payoffs[seat] ?? 0);
    let at = 0;
    for (const { seat, own, end } of this.#choices) {
      const push = (RATE * ((payoffs[seat] ?? 0) - own.mean)) / own.spread;
      for (; at < 3 * end; at++) {
        const reply = this.#replies[at] as Reply;
        const slope = this.#slopes[(at / 3) | 0] as number;
        const step = (push * slope) / Math.sqrt(1 + RATE_DECAY * reply.uses++);
        // Nearly `Math.exp(step)`, which may round differently on another machine.
        reply.weight *= step > 0 ? 1 + step : 1 / (1 - step);
      }
    }
  }

  /** The index of one of the names, by their weights. */
  #draw(names: readonly string[], seat: Seat, own: Cue): number {
    if (names.length <= 1) return 0;
    const slopes = this.#slopes;
    const first = this.#weighed;
    // One way to accept must not be lost among twenty offers.
    const bare = this.#hasPrompts ? Math.max(1, names.length / 3) : 1;
    let total = 0;
    for (const name of names) {
      const at = this.#weighed++;
      const one = this.#last.reply(name, bare);
      const two = this.#before.reply(name);
      const three = own.reply(name);
      this.#replies[3 * at] = one;
      this.#replies[3 * at + 1] = two;
      this.#replies[3 * at + 2] = three;
      slopes[at] = one.weight * two.weight * three.weight;
      total += slopes[at];
    }
    this.#choices.push({ seat, own, end: this.#weighed });
    let left = this.#rng.float();
    let chosen = first;
    for (let at = first; at < this.#weighed; at++) {
      if (left >= 0) chosen = at;
      slopes[at] = -(slopes[at] as number) / total;
      left += slopes[at] as number;
    }
    (slopes[chosen] as number)++;
    return chosen - first;
  }

  #cue(key: string | Seat): Cue {
    let cue = this.#cues.get(key);
    if (!cue) {
      cue = new Cue();
      if (this.#cues.size < MOST_CUES) this.#cues.set(key, cue);
    }
    return cue;
  }
}
