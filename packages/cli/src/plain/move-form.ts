import {
  type Control,
  controlsOf,
  type MoveChoices,
  movesOf,
  type Picks,
  without,
} from "@games/common/choices";
import { capitalize } from "@games/common/wording";
import type { GameTypes, Item } from "@games/core";
import { writeAction } from "@games/core/internal";
import type { Observation } from "@games/table";
import { type Button, ButtonGrid } from "../ui/buttons";
import { Refusal } from "../ui/ui";
import { describeChoice, nameItem } from "./usage";

const NUMBER_STEPS = [-10, -1, 1, 10];

/** Builds a move from its prompts, one argument at a time. The step that completes it gives its action. */
export class MoveForm {
  readonly grid = new ButtonGrid(() => this.#buttons());
  readonly #moves: readonly MoveChoices[];
  /** The only move with arguments, which need not be chosen first. */
  readonly #sole: MoveChoices | undefined;
  #chosen: MoveChoices | undefined;
  #picks: Picks = {};
  /** The argument that is being chosen. */
  #at = 0;

  constructor(observation: Observation<GameTypes>) {
    this.#moves = movesOf(observation).filter(({ ways }) => ways.length > 0);
    const [first, ...others] = this.#moves.filter((move) => namesOf(move).length > 0);
    // A typed line could not tell a first argument from a whole move.
    const isTypedFirst = first && namesOf(first).length > 1 && !controlsOf(first, {})[0]?.items;
    this.#sole = others.length > 0 || isTypedFirst ? undefined : first;
  }

  /** Whether a typed line is for the present argument, and not a whole move. */
  get isBegun(): boolean {
    return this.#chosen !== undefined;
  }

  /** The move so far, and what to choose next. It may hold users' text. */
  get heading(): string {
    const control = this.#control;
    if (!control) return "Choose a move:";
    const { name, type, items, picked, open } = control;
    const earlier = this.#controls
      .slice(0, this.#at)
      .map((done) => `${done.name} ${done.picked.map(nameItem).join(" ") || "none"}, `);
    const hint = open.map((one) => one.type === "oneOf" && one.hint).find(Boolean);
    const allowed = [...new Set(open.map((one) => describeChoice(one, false)))].join(" or ");
    const task = !items ? `type ${allowed}` : type === "someOf" ? `pick ${allowed}` : "pick one";
    const state = type === "integer" && !items ? `, or take ${this.#number}` : "";
    const count = type === "someOf" ? ` (${picked.length} so far)` : "";
    const what = `${earlier.join("")}${name}: ${task}${state}${count}`;
    const move = this.#move?.move === name && this.#at === 0 ? "" : `${this.#move?.move} `;
    return `${capitalize(move + what)}.${hint ? ` ${hint.replace(/[.!]?$/, ".")}` : ""}`;
  }

  /** Takes a line for the present argument, or else a whole move. */
  type(text: string): string | undefined {
    const control = this.#control as Control;
    const { items, type } = control;
    const find = (word: string): Item =>
      items?.find((item) => nameItem(item) === word) ??
      items?.find((item) => nameItem(item).toLowerCase() === word.toLowerCase()) ??
      word;
    const isList = type === "someOf" && !items?.includes(find(text));
    const picked = (isList ? text.split(/[\s,]+/) : [text]).map(find);
    const picks = { ...this.#picks, [control.name]: picked };
    const { value, open } = controlsOf(this.#move as MoveChoices, picks)[this.#at] as Control;
    const isAllowed = items ? control.mayHave(picked) : control.mayHave([value as Item]);
    if (value !== undefined && isAllowed) return this.#take(picked);
    const [word] = text.toLowerCase().split(" ");
    if (this.#moves.some(({ move }) => move.toLowerCase() === word)) return this.#finish(text);
    const allowed = new Set(open.map((one) => describeChoice(one, true)));
    throw new Refusal(`${control.name} must be ${[...allowed].join(" or ")}. Esc goes back.`);
  }

  /** Drops the present argument's picks, or else goes back to the one before. */
  back(): undefined {
    const isEmpty = (this.#control?.picked.length ?? 0) === 0;
    if (isEmpty && this.#at > 0) this.#at--;
    else if (isEmpty || (this.#at === 0 && this.#sole)) this.#chosen = undefined;
    this.#picks = Object.fromEntries(Object.entries(this.#picks).slice(0, this.#at));
    this.grid.index = 0;
  }

  get #move(): MoveChoices | undefined {
    return this.#chosen ?? this.#sole;
  }

  get #controls(): Control[] {
    return this.#move ? controlsOf(this.#move, this.#picks) : [];
  }

  get #control(): Control | undefined {
    return this.#controls[this.#at];
  }

  /** Of a number with too wide a range for a button each. */
  get #number(): number {
    const { value, open } = this.#control as Control;
    return (value as number | undefined) ?? Math.min(...open.map((one) => Object(one).min));
  }

  #buttons(): Button[][] {
    const control = this.#control;
    const moves = this.#moves
      .filter((move) => move !== this.#sole)
      .map((move) => ({ label: this.#labelOf(move), press: () => this.#choose(move) }));
    const others = this.isBegun ? [{ label: "Back", press: () => this.back() }] : moves;
    if (!control) return [moves];
    const { type, items, picked, value, mayHave } = control;
    const take = (label: string, picks: readonly Item[], isOff = false): Button => ({
      label,
      isOff,
      press: () => this.#take(picks),
    });
    if (type === "someOf") {
      return [this.#toggles(control), [take("Done", picked, value === undefined), ...others]];
    }
    if (items) {
      const open = items.filter((item) => mayHave([item]));
      return [open.map((item) => take(nameItem(item), [item])), others];
    }
    if (type === "text") return [others];
    const number = this.#number;
    const steps = NUMBER_STEPS.map((step) => ({
      label: step > 0 ? `+${step}` : `${step}`,
      isOff: !mayHave([number + step]),
      press: () => this.#pick([number + step]),
    }));
    return [steps, [take("Done", [number]), ...others]];
  }

  #toggles({ items = [], picked, mayHave }: Control): Button[] {
    const left = [...picked];
    return items.map((item) => {
      // Of an item that is listed twice, the first copies are those taken.
      const isOn = left.includes(item) && left.splice(left.indexOf(item), 1).length > 0;
      const next = isOn ? without(picked, [item]) : [...picked, item];
      const press = (): undefined => {
        this.#pick(next);
        const rest = without(items, next);
        if (!rest.some((other) => mayHave([...next, other]))) this.grid.index = items.length;
      };
      return { label: nameItem(item), isOn, isOff: !isOn && !mayHave(next), press };
    });
  }

  /** A move's name, and its arguments where it comes in several forms. */
  #labelOf(choices: MoveChoices): string {
    const isTwice = this.#moves.some((other) => other !== choices && other.move === choices.move);
    return [choices.move, ...(isTwice ? namesOf(choices) : [])].join(" ");
  }

  #choose(move: MoveChoices): string | undefined {
    if (namesOf(move).length === 0) return this.#finish(move.move);
    this.#chosen = move;
    this.grid.index = 0;
    return undefined;
  }

  #pick(picked: readonly Item[]): undefined {
    this.#chosen = this.#move;
    this.#picks = { ...this.#picks, [(this.#control as Control).name]: picked };
  }

  /** Settles the present argument, and goes on to the next. */
  #take(picked: readonly Item[]): string | undefined {
    this.#pick(picked);
    this.grid.index = 0;
    const controls = this.#controls;
    if (++this.#at < controls.length) return undefined;
    const values = controls.map(({ name, value }) => [name, value]);
    return this.#finish(writeAction((this.#move as MoveChoices).move, Object.fromEntries(values)));
  }

  #finish(action: string): string {
    [this.#chosen, this.#picks, this.#at] = [undefined, {}, 0];
    this.grid.index = 0;
    this.grid.isShown = false;
    return action;
  }
}

function namesOf({ alternatives }: MoveChoices): string[] {
  return Object.keys(alternatives[0] ?? {});
}
