import type { Seat } from "../../contract";
import { pick } from "../../random/chance";
import { draw } from "./bandit";
import { fingerprint } from "./fingerprint";
import type { Playouts } from "./playouts";
import type { Question } from "./question";

// These figures were tuned on Leduc poker.
/** How often the seat that learns tries an action at random. */
const EXPLORATION = 0.4;
/** A seat mixes the actions within about this many standard errors of its best. */
const TEMPERATURE = 2;
/** An action with less than this share of the likeliest one's chance is never played. */
const LEAST_SHARE = 0.15;

/** What a seat has learnt about its choice, in all the worlds that it cannot tell apart. */
class InformationSet {
  readonly #tries: number[];
  /** Each action's mean result, the later ones counting for more, as the rivals improve. */
  readonly #values: number[];
  #visits = 0;
  chances: number[];
  /** The sum of all its chances so far, weighted likewise. This nears an equilibrium. */
  readonly average: number[];

  constructor(actions: number) {
    this.#tries = new Array(actions).fill(0);
    this.#values = this.#tries.slice();
    this.average = this.#tries.slice();
    this.chances = this.#tries.map(() => 1);
  }

  /** -1 once all have been tried. */
  get untried(): number {
    return this.#tries.indexOf(0);
  }

  /** Takes in an action's result, and gives the choice's worth without the cost of exploring. */
  learn(action: number, result: number, spread: number): number {
    const values = this.#values;
    const tries = ++(this.#tries[action] as number);
    (values[action] as number) += (2 * (result - (values[action] as number))) / (tries + 1);
    const temperature = (TEMPERATURE * spread) / Math.sqrt(++this.#visits);
    const best = Math.max(...values.filter((_, at) => this.#tries[at]));
    const weights = values.map((value, at) =>
      this.#tries[at] ? fade((best - value) / temperature) : 0,
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    this.chances = weights.map((weight) => weight / total);
    return this.chances.reduce((worth, chance, at) => {
      (this.average[at] as number) += chance * this.#visits;
      return worth + chance * (values[at] as number);
    }, 0);
  }
}

/** Nearly `Math.exp(-gap)`, which may round differently on another machine. */
function fade(gap: number): number {
  let power = Math.max(0, 1 - gap / 32);
  for (let left = 5; left > 0; left--) power *= power;
  return power;
}

/**
 * For a game with few secrets. Each seat chooses by what it knows and no more: its views, its own
 * actions, and the events that it heard. In each iteration one seat explores and learns.
 *
 * The worlds that fit the searcher's view all hold its secrets, so a rival that learnt from them would
 * play as if it knew those. Two in three are *fair* instead. Each is imagined from one seat's view of
 * the one before (Gibbs sampling), so that they range over all that the public facts allow.
 */
export function searchInformationSets(question: Question, playouts: Playouts): string {
  const { rules, budget, imagine, view, rng } = question;
  const sets = new Map<number, InformationSet>();
  let root: { set: InformationSet; legal: readonly string[] } | undefined;
  let fair = { view, seat: question.seat };
  for (let done = 0; budget.spend(); done++) {
    const isOwn = done % 3 === 0;
    const world = imagine(isOwn ? view : fair.view);
    if (!isOwn) {
      const seat = (fair.seat + 1) % playouts.seats;
      fair = { view: world.view(seat), seat };
    }
    const learner = isOwn ? question.seat : fair.seat;
    const knowledge = Array.from({ length: playouts.seats }, (_, seat) => seat);
    const tries: { set: InformationSet; action: number }[] = [];
    let isKnown = true;
    const choose = (seat: Seat): string => {
      playouts.resultsOf(seat);
      const legal = world.legalActions(seat);
      const key = fingerprint(fingerprint(knowledge[seat] ?? seat, world.view(seat)), legal);
      let set = sets.get(key);
      isKnown &&= set !== undefined;
      if (!set && seat !== learner) return pick(legal, rng);
      set ??= sets.set(key, new InformationSet(legal.length)).get(key) as InformationSet;
      let action = draw([...legal.keys()], set.chances, rng);
      if (seat === learner) {
        if (set.untried >= 0) action = set.untried;
        else if (rng.float() < EXPLORATION) action = rng.int(legal.length);
        tries.push({ set, action });
        root ??= { set, legal };
      }
      knowledge[seat] = fingerprint(key, action);
      return legal[action] as string;
    };
    while (isKnown && playouts.goesOn(world)) {
      playouts.step(world, world.active.map(choose), (event) => {
        for (const [seat, known] of knowledge.entries()) {
          const heard = rules.eventFor ? rules.eventFor(event, seat) : event;
          if (heard) knowledge[seat] = fingerprint(known, heard);
        }
      });
    }
    let result = playouts.finish(world)[learner] as number;
    const { spread } = playouts.resultsOf(learner);
    for (const { set, action } of tries.reverse()) result = set.learn(action, result, spread);
  }
  if (!root) return pick(question.legal, rng);
  const least = LEAST_SHARE * Math.max(...root.set.average);
  const weights = root.set.average.map((weight) => (weight < least ? 0 : weight));
  return draw(root.legal, weights, rng);
}
