import { writeAction } from "../moves/action-text";
import { allows, lacking } from "../moves/arguments";
import { fits } from "../moves/mismatch";
import type { Item, Prompt, Values } from "../moves/prompt";

/** A seat's choice of one action by numbers, which may take several picks. */
export interface Decision {
  /** The numbers that may be picked now. Each leads to a legal action. */
  readonly open: readonly number[];
  /** The picks so far. */
  readonly picked: readonly number[];
  /** Takes one of `open`. It gives the action, or `undefined` if that needs more picks. */
  pick(number: number): string | undefined;
}

/** One of an encoding's actions, taken apart. */
export interface Numbered {
  readonly number: number;
  readonly action: string;
  readonly args: Values;
}

interface Numbering {
  readonly encoding: { readonly actions: readonly string[] };
  numberOf(action: string): number | undefined;
}

/** In a game without prompts, each number is a whole action. */
export class ListedDecision implements Decision {
  readonly open: number[] = [];
  readonly picked: readonly number[] = [];
  readonly #actions: readonly string[];

  constructor(numbering: Numbering, legalActions: readonly string[]) {
    this.#actions = numbering.encoding.actions;
    for (const action of legalActions) {
      const number = numbering.numberOf(action);
      if (number !== undefined) this.open.push(number);
    }
  }

  pick(number: number): string | undefined {
    return this.#actions[number];
  }
}

/**
 * In a game with prompts, a number that is legal as it stands is played at once. Any other gives one
 * item to one argument, in any order. The move is played when nothing can be added to it, or sooner
 * by picking its bare name.
 */
export class PickedDecision implements Decision {
  open: readonly number[] = [];
  readonly #byMove: ReadonlyMap<string, readonly Numbered[]>;
  readonly #isLegal: (action: string) => boolean;
  readonly #picks: Numbered[] = [];
  /** What each open number does: play an action, or add a pick that these prompts take. */
  readonly #effects = new Map<number, string | { pick: Numbered; prompts: Prompt[] }>();

  constructor(
    byMove: ReadonlyMap<string, readonly Numbered[]>,
    prompts: readonly Prompt[],
    isLegal: (action: string) => boolean,
  ) {
    this.#byMove = byMove;
    this.#isLegal = isLegal;
    for (const prompt of prompts) {
      for (const { number, action, args } of this.#listed(prompt)) {
        if (fits(prompt, args) && isLegal(action)) this.#effects.set(number, action);
      }
    }
    this.#offer(prompts);
  }

  get picked(): readonly number[] {
    return this.#picks.map(({ number }) => number);
  }

  pick(number: number): string | undefined {
    const effect = this.#effects.get(number);
    if (typeof effect !== "object") return effect;
    this.#picks.push(effect.pick);
    this.#effects.clear();
    const action = this.#offer(effect.prompts);
    return this.open.every((next) => this.#effects.get(next) === action) ? action : undefined;
  }

  #listed({ move }: Prompt): readonly Numbered[] {
    return this.#byMove.get(move) ?? [];
  }

  /** Opens the picks that may follow, and gives the action that those so far make, if any. */
  #offer(prompts: readonly Prompt[]): string | undefined {
    let made: string | undefined;
    for (const prompt of prompts) {
      made = this.#actionOf(prompt, valuesOf(prompt, this.#picks));
      const listed = this.#listed(prompt);
      const bare = listed.find(({ action }) => action === prompt.move);
      if (made === undefined) continue;
      if (bare && !this.#effects.has(bare.number)) this.#effects.set(bare.number, made);
      if (this.#picks.length > 0) break;
    }
    for (const prompt of prompts) {
      for (const pick of this.#listed(prompt)) {
        const effect = this.#effects.get(pick.number) ?? { pick, prompts: [] };
        if (typeof effect === "string" || !this.#canEnd(prompt, [...this.#picks, pick])) continue;
        effect.prompts.push(prompt);
        this.#effects.set(pick.number, effect);
      }
    }
    this.open = [...this.#effects.keys()];
    return made;
  }

  /** Whether more picks, if any, make a legal action. Order does not matter, so one is tried. */
  #canEnd(prompt: Prompt, picks: readonly Numbered[], from = 0): boolean {
    const values = valuesOf(prompt, picks);
    if (!values) return false;
    if (this.#actionOf(prompt, values) !== undefined) return true;
    return this.#listed(prompt).some(
      (next, at) => at >= from && this.#canEnd(prompt, [...picks, next], at),
    );
  }

  #actionOf(prompt: Prompt, values: Values | undefined): string | undefined {
    if (!values || !fits(prompt, values)) return undefined;
    const action = writeAction(prompt.move, values);
    return this.#isLegal(action) ? action : undefined;
  }
}

/** What the picks choose, or `undefined` if the prompt has no room for them. */
function valuesOf(prompt: Prompt, picks: readonly Numbered[]): Values | undefined {
  const values: Record<string, Item | readonly Item[]> = {};
  for (const name in prompt.args) if (prompt.args[name]?.type === "someOf") values[name] = [];
  for (const { args } of picks) {
    const [name = "", other] = Object.keys(args);
    const argument = prompt.args[name];
    const item = args[name] as Item;
    if (!argument || other !== undefined || typeof item === "object") return undefined;
    if (argument.type === "someOf") {
      const items = [...(values[name] as Item[]), item];
      if (items.length > argument.max || lacking(argument, items) !== undefined) return undefined;
      values[name] = items;
    } else if (Object.hasOwn(values, name) || !allows(argument, item)) return undefined;
    else values[name] = item;
  }
  return values;
}
