import type { GameTypes, Prompt, Seat } from "@games/core";
import { sortedJson } from "../policies/state-key";
import type { Scope } from "./scope";
import type { InformationState } from "./sequence-form";

/** The different views of a tree may take this many characters of JSON, so that the heap holds them. */
const MAX_VIEW_TEXT = 200_000_000;

/** Who is to act in a position, and what one seat may do there. */
export interface Menu<T extends GameTypes> {
  readonly active: readonly Seat[];
  readonly legal: readonly T["action"][];
  readonly prompts: readonly Prompt[];
  /** The legal actions that are not excluded. */
  readonly allowed: readonly T["action"][];
  /** The legal actions' part of an information state's name. */
  readonly key: string;
}

/** Gives each view in which a seat acts its place in a strategy. */
export class InformationStates<T extends GameTypes> {
  /** The length of a strategy so far. */
  slots = 0;
  readonly #scope: Scope<T>;
  readonly #byKey = new Map<string, InformationState<T>>();
  #viewText = 0;

  constructor(scope: Scope<T>) {
    this.#scope = scope;
  }

  all(): InformationState<T>[] {
    return [...this.#byKey.values()];
  }

  of(seat: Seat, view: T["view"], menu: Menu<T>): InformationState<T> {
    const key = `${seat}${menu.key}${sortedJson(view)}`;
    const known = this.#byKey.get(key);
    if (known) return known;
    const { legal: legalActions, prompts, allowed: actions } = menu;
    const state = { seat, view, legalActions, prompts, actions, slot: this.slots };
    this.slots += menu.allowed.length;
    this.#byKey.set(key, state);
    return state;
  }

  /** Counts the text of a view that is kept, whether or not its seat acts in it. */
  charge(text: string): void {
    this.#viewText += text.length;
    if (this.#viewText <= MAX_VIEW_TEXT) return;
    const cause = `its views take more than ${MAX_VIEW_TEXT / 1e6} MB`;
    this.#scope.refuse(cause, "Try smaller options, or smaller views");
  }
}
