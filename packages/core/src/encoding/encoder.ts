import type { GameTypes, Seat } from "../contract";
import type { Encoding } from "../game-definition";
import { InputReader } from "../input-reader";
import { splitAction } from "../moves/action-text";
import { countWays } from "../moves/combinations";
import { MOST_LISTED } from "../moves/list-actions";
import type { Prompt } from "../moves/prompt";
import { show } from "../show";
import { type Decision, ListedDecision, type Numbered, PickedDecision } from "./decision";

const MOST_NUMBERS = 1_000_000;

/** What a seat may do. An observation will do. */
interface Choices {
  readonly legalActions: readonly string[];
  readonly prompts?: readonly Prompt[];
}

/** A game's {@link Encoding}, checked and ready for use. It throws `bad-options`. */
export class Encoder<T extends GameTypes> {
  readonly encoding: Encoding<T>;
  /** How many numbers a tensor has. */
  readonly size: number;
  /** Not a Map, which would compare an engine's text with ours letter by letter each time. */
  readonly #numbers: Record<string, number> = Object.create(null);
  readonly #byMove = new Map<string, Numbered[]>();

  constructor(encoding: Encoding<T>) {
    const reader = new InputReader({ encoding }).fields(["encoding"]).encoding;
    const { actions, shape, write } = reader.fields(["actions", "shape", "write", "progress"]);
    this.encoding = encoding;
    const sides = shape.list(1, 8);
    this.size = sides.reduce((size, side) => size * side.integer(1, MOST_NUMBERS), 1);
    if (this.size > MOST_NUMBERS) shape.refuse(`must hold at most ${MOST_NUMBERS} numbers`);
    if (typeof encoding.write !== "function") write.expected("a function");
    for (const [number, item] of actions.list(1, MOST_NUMBERS).entries()) {
      const action = item.text(1, 10_000);
      if (action in this.#numbers) actions.refuse(`list ${show(action)} twice`);
      this.#numbers[action] = number;
      const choice = splitAction(action);
      if (!choice) continue;
      if (!this.#byMove.has(choice.move)) this.#byMove.set(choice.move, []);
      this.#byMove.get(choice.move)?.push({ number, action, args: choice.args });
    }
  }

  numberOf(action: string): number | undefined {
    return this.#numbers[action];
  }

  /**
   * Starts a seat's choice of an action.
   *
   * @param isLegal - Judges an action that fits a prompt. By default `legalActions` does, unless it
   * may be only a sample.
   */
  decide(choices: Choices, isLegal?: (action: string) => boolean): Decision {
    const { legalActions, prompts } = choices;
    if (!prompts?.length) return new ListedDecision(this, legalActions);
    const isSample = (): boolean =>
      prompts.reduce((ways, prompt) => ways + countWays(prompt), 0) > MOST_LISTED;
    const isListed = (action: string): boolean => legalActions.includes(action) || isSample();
    return new PickedDecision(this.#byMove, prompts, isLegal ?? isListed);
  }

  /** A new tensor of the view. */
  tensor(view: T["view"], seat: Seat, picked: readonly number[]): Float32Array {
    const out = new Float32Array(this.size);
    this.encoding.write(view, seat, out, picked);
    return out;
  }
}
