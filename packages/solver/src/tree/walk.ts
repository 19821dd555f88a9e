import { type Engine, type GameTypes, type Outcome, payoffs } from "@games/core";
import { BranchingRng } from "./chance";
import { type Findings, Observer, type Trail } from "./observer";
import { probeSize } from "./probe";
import { MAX_STEPS, type Scope } from "./scope";
import type { InformationState, SequenceForm } from "./sequence-form";

/** Plays every action and every draw of a game, or refuses one that has too many. */
export function walkTree<T extends GameTypes>(scope: Scope<T>): SequenceForm<T> {
  probeSize(scope);
  const found: Findings<T> = { states: new Map(), slots: 0, viewText: 0 };
  const observers = Array.from({ length: scope.seats }, (_, at) => new Observer(scope, found, at));
  let positions = 0;

  /** Takes in a position, which came with `events` and had one chance in `odds`, and all below it. */
  function visit(
    engine: Engine<T>,
    before: readonly Trail<T>[],
    events: readonly T["event"][],
    odds: number,
    steps: number,
  ): void {
    if (++positions > scope.maxPositions) scope.refuseAsTooLarge();
    const { outcome } = engine;
    if (outcome) {
      addLeaf(outcome, before, odds);
      return;
    }
    if (steps === MAX_STEPS) scope.refuseAsTooLong();

    const { active } = engine;
    const trails = observers.map((observer, seat) =>
      observer.observe(before[seat] as Trail<T>, engine, active, events),
    );
    const states = active.map((seat) => trails[seat]?.state as InformationState<T>);

    // Seats that act at once have all looked before any chooses, so none knows another's choice.
    const choices = states.map(() => 0);
    const chance = new BranchingRng(scope);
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
        visit(next, after, news, odds * chance.odds, steps + 1);
      } while (chance.advance());
    } while (nextChoices(choices, states));
  }

  function addLeaf(outcome: Outcome, trails: readonly Trail<T>[], odds: number): void {
    const { seats } = scope;
    const gains = payoffs(outcome, seats);
    if (gains.length !== seats || !gains.every(Number.isFinite)) {
      scope.refuse(`an outcome's scores are not ${seats} finite numbers, one for each seat`);
    }
    observers.forEach(({ tree }, seat) => {
      tree.addLeaf((trails[seat] as Trail<T>).sequence, (gains[seat] as number) / odds);
    });
  }

  const start = observers.map(() => ({ memory: 0, sequence: 0, state: null }));
  const deal = new BranchingRng(scope);
  do visit(scope.rules.create(scope.options, deal), start, [], deal.odds, 0);
  while (deal.advance());
  const seats = observers.map(({ tree }) => tree.build());
  return { states: [...found.states.values()], seats, slots: found.slots, positions };
}

/** Counts on to the next combination of the seats' choices. Returns `false` after the last. */
function nextChoices(choices: number[], states: readonly InformationState<GameTypes>[]): boolean {
  return states.some(({ actions }, index) => {
    choices[index] = ((choices[index] as number) + 1) % actions.length;
    return choices[index] !== 0;
  });
}
