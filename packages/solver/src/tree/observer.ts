import type { Engine, GameTypes, Prompt, Seat } from "@games/core";
import { actionsKey, sortedJson } from "../policies/state-key";
import type { Scope } from "./scope";
import { type InformationState, SeatTreeBuilder } from "./sequence-form";

/** The different views of a tree may take this many characters of JSON, so that the heap holds them. */
const MAX_VIEW_TEXT = 200_000_000;

/** What the observers of all the seats have found so far. */
export interface Findings<T extends GameTypes> {
  /** By their names. */
  readonly states: Map<string, InformationState<T>>;
  /** The length of a strategy. */
  slots: number;
  /** The length of the views that are kept, whether or not their seats act in them. */
  viewText: number;
}

/** Where one seat stands on the way down the tree. */
export interface Trail<T extends GameTypes> {
  /** Numbers all that the seat has seen, heard and done. */
  readonly memory: number;
  /** Its sequence so far, or if it is to act, that of its first action. */
  readonly sequence: number;
  /** Where it is to act, if it is. */
  readonly state: InformationState<T> | null;
}

/** Who is to act in a position, and what one seat may do there. */
interface Menu<T extends GameTypes>
  extends Pick<InformationState<T>, "legalActions" | "prompts" | "actions"> {
  readonly active: readonly Seat[];
  /** The legal actions' part of an information state's name. */
  readonly key: string;
}

/** What a seat is shown in a position: its view, who is to act, and what it may do. */
interface Sight<T extends GameTypes> {
  readonly id: number;
  readonly menu: Menu<T>;
  readonly state: InformationState<T> | null;
  /** Another sight with the same view. */
  readonly other: Sight<T> | undefined;
  /** The first way in which it came about. Most have just one, and so need no key in a map. */
  first?: Way<T>;
}

/** A seat's memory and sequence before a sight, what it heard with it, and the trail that follows. */
interface Way<T extends GameTypes> extends Pick<Trail<T>, "memory" | "sequence"> {
  readonly heard: string;
  readonly now: Trail<T>;
}

/** Follows one seat through the tree with perfect recall, and notes each of its decisions. */
export class Observer<T extends GameTypes> {
  readonly tree = new SeatTreeBuilder();
  readonly #scope: Scope<T>;
  readonly #found: Findings<T>;
  readonly #seat: Seat;
  /** Thousands of views have the same few, and sharing them halves the walk's heap. */
  readonly #menus = new Map<string, Menu<T>>();
  readonly #sights = new Map<string, Sight<T>>();
  readonly #trails = new Map<string, Trail<T>>();
  #lastId = 0;

  constructor(scope: Scope<T>, found: Findings<T>, seat: Seat) {
    this.#scope = scope;
    this.#found = found;
    this.#seat = seat;
  }

  /** The seat's trail once it has heard its part of the events and seen the position. */
  observe(
    before: Trail<T>,
    engine: Engine<T>,
    active: readonly Seat[],
    events: readonly T["event"][],
  ): Trail<T> {
    const sight = this.#look(engine, active);
    const heard = this.#listen(events);
    const { memory, sequence } = before;
    sight.first ??= { memory, sequence, heard, now: this.#extend(before, sight) };
    const { first } = sight;
    const isSameWay = first.memory === memory && first.sequence === sequence;
    if (isSameWay && first.heard === heard) return first.now;
    const key = `${memory} ${sequence} ${sight.id}${heard}`;
    const now = this.#trails.get(key) ?? this.#extend(before, sight);
    this.#trails.set(key, now);
    return now;
  }

  #look(engine: Engine<T>, active: readonly Seat[]): Sight<T> {
    const seat = this.#seat;
    const view = engine.view(seat);
    const acts = active.includes(seat);
    const legal = acts ? this.#scope.legal(engine, seat) : [];
    const text = JSON.stringify(view);
    const other = this.#sights.get(text);
    for (let known = other; known; known = known.other) {
      if (areSame(known.menu.active, active) && areSame(known.menu.legalActions, legal))
        return known;
    }
    this.#found.viewText += text.length;
    if (this.#found.viewText > MAX_VIEW_TEXT) {
      const cause = `its views take more than ${MAX_VIEW_TEXT / 1e6} MB`;
      this.#scope.refuse(cause, "Try smaller options, or smaller views");
    }
    const menu = this.#menuOf(active, legal, (acts && engine.prompts?.(seat)) || []);
    const state = acts ? this.#stateOf(view, menu) : null;
    const sight = { id: ++this.#lastId, menu, state, other, first: undefined };
    this.#sights.set(text, sight);
    return sight;
  }

  #menuOf(active: readonly Seat[], legal: readonly string[], prompts: readonly Prompt[]): Menu<T> {
    const text = JSON.stringify([active, legal, prompts]);
    const known = this.#menus.get(text);
    if (known) return known;
    const actions = active.includes(this.#seat) ? this.#scope.allowed(legal) : [];
    const menu = { active, legalActions: legal, prompts, actions, key: actionsKey(legal) };
    this.#menus.set(text, menu);
    return menu;
  }

  /** Gives each view in which the seat acts its place in a strategy. */
  #stateOf(view: T["view"], { key, legalActions, prompts, actions }: Menu<T>): InformationState<T> {
    const name = `${this.#seat}${key}${sortedJson(view)}`;
    const known = this.#found.states.get(name);
    if (known) return known;
    const state = {
      seat: this.#seat,
      view,
      legalActions,
      prompts,
      actions,
      slot: this.#found.slots,
    };
    this.#found.slots += actions.length;
    this.#found.states.set(name, state);
    return state;
  }

  #listen(events: readonly T["event"][]): string {
    const { rules } = this.#scope;
    let text = "";
    for (const event of events) {
      const heard = rules.eventFor ? rules.eventFor(event, this.#seat) : event;
      if (heard) text += JSON.stringify(heard);
    }
    return text;
  }

  #extend({ sequence }: Trail<T>, { state }: Sight<T>): Trail<T> {
    const memory = ++this.#lastId;
    return { memory, sequence: state ? this.tree.addDecision(sequence, state) : sequence, state };
  }
}

function areSame<Item>(one: readonly Item[], other: readonly Item[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
