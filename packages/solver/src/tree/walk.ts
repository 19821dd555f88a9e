import { type Engine, type GameTypes, type Outcome, payoffs } from "@games/core";
import { BranchingRng } from "./chance";
import { InformationStates } from "./information-states";
import { Observer, type Trail } from "./observer";
import { probeSize } from "./probe";
import { MAX_STEPS, type Scope } from "./scope";
import type { InformationState, SequenceForm } from "./sequence-form";

/** Plays every action and every draw of a game, or refuses one that has too many. */
export function walkTree<T extends GameTypes>(scope: Scope<T>): SequenceForm<T> {
  probeSize(scope);
  return new Walk(scope).run();
}

class Walk<T extends GameTypes> {
  readonly #scope: Scope<T>;
  readonly #states: InformationStates<T>;
  readonly #observers: Observer<T>[];
  #positions = 0;

  constructor(scope: Scope<T>) {
    const states = new InformationStates(scope);
    this.#scope = scope;
    this.#states = states;
    this.#observers = Array.from(
      { length: scope.seats },
      (_, seat) => new Observer(scope, states, seat),
    );
  }

  run(): SequenceForm<T> {
    const { rules, options } = this.#scope;
    const trails = this.#observers.map(() => ({ memory: 0, sequence: 0, state: null }));
    const deal = new BranchingRng(this.#scope);
    do this.#visit(rules.create(options, deal), trails, [], deal.odds, 0);
    while (deal.advance());
    return {
      states: this.#states.all(),
      seats: this.#observers.map(({ tree }) => tree.build()),
      slots: this.#states.slots,
      positions: this.#positions,
    };
  }

  /** Takes in a position, which came with `events` and had one chance in `odds`, and all below it. */
  #visit(
    engine: Engine<T>,
    before: readonly Trail<T>[],
    events: readonly T["event"][],
    odds: number,
    steps: number,
  ): void {
    if (++this.#positions > this.#scope.maxPositions) this.#scope.refuseAsTooLarge();
    const { outcome } = engine;
    if (outcome) {
      this.#addLeaf(outcome, before, odds);
      return;
    }
    if (steps === MAX_STEPS) this.#scope.refuseAsTooLong();

    const { active } = engine;
    const trails = this.#observers.map((observer, seat) =>
      observer.observe(before[seat] as Trail<T>, engine, active, events),
    );
    const states = active.map((seat) => trails[seat]?.state as InformationState<T>);

    // Seats that act at once have all looked before any chooses, so none knows another's choice.
    const choices = states.map(() => 0);
    const chance = new BranchingRng(this.#scope);
    // No visit keeps the list of trails that it is given, so one list serves all the children.
    const after = trails.slice();
    do {
      const actions = new Array<T["action"]>(states.length);
      for (let index = 0; index < states.length; index++) {
        const state = states[index] as InformationState<T>;
        const choice = choices[index] as number;
        const { memory, sequence } = trails[state.seat] as Trail<T>;
        after[state.seat] = { memory, sequence: sequence + choice, state: null };
        actions[index] = state.actions[choice] as T["action"];
      }
      do {
        const next = engine.clone();
        const news: T["event"][] = [];
        next.step(actions.slice(), chance, (event) => news.push(event));
        this.#visit(next, after, news, odds * chance.odds, steps + 1);
      } while (chance.advance());
    } while (nextChoices(choices, states));
  }

  #addLeaf(outcome: Outcome, trails: readonly Trail<T>[], odds: number): void {
    const { seats } = this.#scope;
    const gains = payoffs(outcome, seats);
    if (gains.length !== seats || !gains.every(Number.isFinite)) {
      this.#scope.refuse(`an outcome's scores are not ${seats} finite numbers, one for each seat`);
    }
    this.#observers.forEach(({ tree }, seat) => {
      tree.addLeaf((trails[seat] as Trail<T>).sequence, (gains[seat] as number) / odds);
    });
  }
}

/** Counts on to the next combination of the seats' choices. Returns `false` after the last. */
function nextChoices(choices: number[], states: readonly InformationState<GameTypes>[]): boolean {
  return states.some(({ actions }, index) => {
    choices[index] = ((choices[index] as number) + 1) % actions.length;
    return choices[index] !== 0;
  });
}
