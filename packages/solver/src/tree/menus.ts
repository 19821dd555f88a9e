import type { GameTypes, Prompt, Seat } from "@games/core";
import { actionsKey } from "../policies/state-key";
import type { Scope } from "./scope";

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

/** One seat's menus. Thousands of views have the same few, and sharing them halves the walk's heap. */
export class Menus<T extends GameTypes> {
  readonly #scope: Scope<T>;
  readonly #seat: Seat;
  readonly #known = new Map<string, Menu<T>>();

  constructor(scope: Scope<T>, seat: Seat) {
    this.#scope = scope;
    this.#seat = seat;
  }

  of(active: readonly Seat[], legal: readonly T["action"][], prompts: readonly Prompt[]): Menu<T> {
    const text = JSON.stringify([active, legal, prompts]);
    const known = this.#known.get(text);
    if (known) return known;
    const allowed = active.includes(this.#seat) ? this.#scope.allowed(legal) : [];
    const menu = { active, legal, prompts, allowed, key: actionsKey(legal) };
    this.#known.set(text, menu);
    return menu;
  }
}
