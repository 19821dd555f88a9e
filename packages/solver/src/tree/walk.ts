import { type Engine, type GameTypes, type Outcome, payoffs, type Seat } from "@games/core";
import { stateKey } from "../policies/state-key";
import { BranchingRng } from "./chance";
import { probeSize } from "./probe";
import { MAX_STEPS, type Scope } from "./scope";
import { type InformationState, SeatTreeBuilder, type SequenceForm } from "./sequence-form";

/** The different views of a tree may take this many characters of JSON, so that the heap holds them. */
const MAX_VIEW_TEXT = 200_000_000;

/** Where one seat stands on the way down the tree. */
interface Trail {
  /** Numbers all that the seat has seen, heard and done. */
  readonly memory: number;
  readonly sequence: number;
}

/** What a seat is shown in a position: its view, who is to act, and what it may do. */
interface Sight<T extends GameTypes> {
  readonly id: number;
  readonly state: InformationState<T> | null;
}

/** One active seat's choice in a position. */
interface Decision<T extends GameTypes> {
  readonly seat: Seat;
  readonly actions: readonly T["action"][];
  readonly firstSequence: number;
}

/** Plays every action and every draw of a game, or refuses one that has too many. */
export function walkTree<T extends GameTypes>(scope: Scope<T>): SequenceForm<T> {
  probeSize(scope);
  return new Walk(scope).run();
}

class Walk<T extends GameTypes> {
  readonly #scope: Scope<T>;
  readonly #trees: SeatTreeBuilder[];
  readonly #sights: Map<string, Sight<T>>[];
  readonly #memories: Map<string, Trail>[];
  readonly #states = new Map<string, InformationState<T>>();
  #slots = 0;
  #positions = 0;
  #viewText = 0;

  constructor(scope: Scope<T>) {
    const seats = { length: scope.seats };
    this.#scope = scope;
    this.#trees = Array.from(seats, () => new SeatTreeBuilder());
    this.#sights = Array.from(seats, () => new Map());
    this.#memories = Array.from(seats, () => new Map());
  }

  run(): SequenceForm<T> {
    const { rules, options } = this.#scope;
    const trails = this.#trees.map(() => ({ memory: 0, sequence: 0 }));
    const deal = new BranchingRng(this.#scope);
    do this.#visit(rules.create(options, deal), trails, [], deal.odds, 0);
    while (deal.advance());
    return {
      states: [...this.#states.values()],
      seats: this.#trees.map((tree) => tree.build()),
      slots: this.#slots,
      positions: this.#positions,
    };
  }

  /** Takes in a position, which came with `events` and had one chance in `odds`, and all below it. */
  #visit(
    engine: Engine<T>,
    before: readonly Trail[],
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
    const decisions: Decision<T>[] = [];
    const trails = before.map((trail, seat) => {
      const sight = this.#look(engine, seat, active);
      const now = this.#remember(seat, trail, sight, events);
      if (sight.state) {
        decisions.push({ seat, actions: sight.state.actions, firstSequence: now.sequence });
      }
      return now;
    });

    // Seats that act at once have all looked before any chooses, so none knows another's choice.
    const choices = decisions.map(() => 0);
    const chance = new BranchingRng(this.#scope);
    do {
      const after = [...trails];
      const actions = decisions.map(({ seat, actions, firstSequence }, index) => {
        const choice = choices[index] as number;
        after[seat] = { memory: (trails[seat] as Trail).memory, sequence: firstSequence + choice };
        return actions[choice] as T["action"];
      });
      do {
        const next = engine.clone();
        const news: T["event"][] = [];
        next.step([...actions], chance, (event) => news.push(event));
        this.#visit(next, after, news, odds * chance.odds, steps + 1);
      } while (chance.advance());
    } while (nextChoices(choices, decisions));
  }

  #addLeaf(outcome: Outcome, trails: readonly Trail[], odds: number): void {
    const { seats } = this.#scope;
    const gains = payoffs(outcome, seats);
    if (gains.length !== seats || !gains.every(Number.isFinite)) {
      this.#scope.refuse(`an outcome's scores are not ${seats} finite numbers, one for each seat`);
    }
    this.#trees.forEach((tree, seat) => {
      tree.addLeaf((trails[seat] as Trail).sequence, (gains[seat] as number) / odds);
    });
  }

  #look(engine: Engine<T>, seat: Seat, active: readonly Seat[]): Sight<T> {
    const view = engine.view(seat);
    const legal = active.includes(seat) ? engine.legalActions(seat) : null;
    const text = JSON.stringify([view, active, legal]);
    const sights = this.#sights[seat] as Map<string, Sight<T>>;
    const known = sights.get(text);
    if (known) return known;
    this.#viewText += text.length;
    if (this.#viewText > MAX_VIEW_TEXT) {
      this.#scope.refuse(
        `its views take more than ${MAX_VIEW_TEXT / 1e6} MB`,
        "Try smaller options, or smaller views",
      );
    }
    const sight = { id: sights.size, state: legal && this.#stateOf(seat, view, legal) };
    sights.set(text, sight);
    return sight;
  }

  #stateOf(seat: Seat, view: T["view"], legal: readonly T["action"][]): InformationState<T> {
    const key = stateKey(seat, view, legal);
    const known = this.#states.get(key);
    if (known) return known;
    const actions = this.#scope.allowed(legal);
    const state = { seat, view, legalActions: legal, actions, slot: this.#slots };
    this.#slots += actions.length;
    this.#states.set(key, state);
    return state;
  }

  /** The seat's trail once it has had the sight and the events. If it acts, at its first action. */
  #remember(seat: Seat, trail: Trail, sight: Sight<T>, events: readonly T["event"][]): Trail {
    const { rules } = this.#scope;
    let key = `${trail.memory} ${trail.sequence} ${sight.id}`;
    for (const event of events) {
      const heard = rules.eventFor ? rules.eventFor(event, seat) : event;
      if (heard) key += JSON.stringify(heard);
    }
    const memories = this.#memories[seat] as Map<string, Trail>;
    const known = memories.get(key);
    if (known) return known;
    const tree = this.#trees[seat] as SeatTreeBuilder;
    const sequence = sight.state ? tree.addDecision(trail.sequence, sight.state) : trail.sequence;
    const now = { memory: memories.size + 1, sequence };
    memories.set(key, now);
    return now;
  }
}

/** Counts on to the next combination of the seats' choices. Returns `false` after the last. */
function nextChoices(choices: number[], decisions: readonly Decision<GameTypes>[]): boolean {
  return decisions.some(({ actions }, index) => {
    choices[index] = ((choices[index] as number) + 1) % actions.length;
    return choices[index] !== 0;
  });
}
