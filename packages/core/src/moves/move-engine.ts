import { assertStep } from "../assert-step";
import type { Engine, GameTypes, Rng, Seat, Timing } from "../contract";
import { JsonEngine, type Status } from "../define/json-engine";
import { copyJson } from "../json";
import { pick } from "../random/chance";
import { type Listing, listActions } from "./list-actions";
import { describeMismatch, fits } from "./mismatch";
import type { MoveRules } from "./move-rules";
import { type Choice, type Prompt, type Values, WAIT } from "./prompt";
import { readActive } from "./read-active";

const SHORT_LIST = 16;

type Event = GameTypes["event"];

/** What one seat may do in one position. */
interface Choices {
  readonly prompts: readonly Prompt[];
  listing: Listing | undefined;
  /** The last action that was found legal: a session checks it, and then the step does. */
  passed: string | undefined;
}

/** The engine of a game from `defineGame`. */
export class MoveEngine extends JsonEngine<MoveRules, Choices> implements Engine<GameTypes> {
  get timing(): Timing | null {
    return this.status().timing;
  }

  prompts(seat: Seat): readonly Prompt[] {
    return copyJson(this.#choices(seat)?.prompts ?? [], "A prompt");
  }

  legalActions(seat: Seat): readonly string[] {
    return this.#listing(seat)?.actions.slice() ?? [];
  }

  listsAll(seat: Seat): boolean {
    return this.#listing(seat)?.isComplete ?? true;
  }

  check(seat: Seat, action: string): string | null {
    const choices = this.#choices(seat);
    if (!choices) return this.status().outcome ? "game-over" : "not-your-turn";
    if (isKnownLegal(choices, action)) return null;
    const fault = this.#fault(seat, choices.prompts, this.rules.reader.read(action));
    if (fault === null) choices.passed = action;
    return fault;
  }

  step(actions: readonly string[], rng: Rng, emit?: (event: Event) => void): void {
    const { active, timing, choices } = this.status();
    const isChecked =
      active.length === 1 &&
      actions?.length === 1 &&
      isKnownLegal(choices[active[0] as Seat], actions[0]);
    if (!isChecked) assertStep(this, actions);
    const { reader, moves, spec } = this.rules;
    let movers = timing
      ? active.filter((_, at) => reader.read(actions[at] as string).move !== WAIT)
      : active.slice();
    if (timing?.isRace && movers.length > 1) movers = [pick(movers, rng)];
    this.known = null;
    for (let at = 0; at < movers.length; at++) {
      const seat = movers[at] as Seat;
      const { move, args } = reader.read(actions[timing ? active.indexOf(seat) : at] as string);
      this.tell("play", moves.get(move)?.play(this.state, copyValues(args), { seat, rng }), emit);
    }
    if (spec.afterStep) this.tell("afterStep", spec.afterStep(this.state, { movers, rng }), emit);
  }

  clone(): MoveEngine {
    return new MoveEngine(this.rules, this.state, this);
  }

  protected whoActs(): Status<Choices> {
    return readActive(this.rules.spec.active(this.state));
  }

  #choices(seat: Seat): Choices | undefined {
    const { active, timing, choices } = this.status();
    if (!active.includes(seat)) return undefined;
    choices[seat] ??= {
      prompts: this.rules.promptsOf(this.state, seat, timing !== null),
      listing: undefined,
      passed: undefined,
    };
    return choices[seat];
  }

  #listing(seat: Seat): Listing | undefined {
    const choices = this.#choices(seat);
    if (!choices) return undefined;
    choices.listing ??=
      this.rules.listPlainly(choices.prompts) ??
      listActions(
        choices.prompts,
        (move) =>
          this.rules.moves.get(move)?.check &&
          ((values) => this.#objection(seat, move, values) === null),
      );
    return choices.listing;
  }

  #fault(seat: Seat, prompts: readonly Prompt[], choice: Choice): string | null {
    const { move, args } = choice;
    const isPrompted = prompts.some((prompt) => prompt.move === move && fits(prompt, args));
    return isPrompted ? this.#objection(seat, move, args) : describeMismatch(prompts, choice);
  }

  /** What the author's `check` has against values that fit their prompt. */
  #objection(seat: Seat, move: string, values: Values): string | null {
    const said: unknown = this.rules.moves.get(move)?.check?.(this.state, copyValues(values), seat);
    if (typeof said === "string" || !said) return (said as string) || null;
    throw new TypeError(`The check of "${move}" must give the reason for a refusal, or else null.`);
  }
}

/** A short list that has been made already is the quickest way to know. */
function isKnownLegal(choices: Choices | undefined, action: string | undefined): boolean {
  if (!choices || action === undefined) return false;
  const listed = choices.listing?.actions ?? [];
  return action === choices.passed || (listed.length <= SHORT_LIST && listed.includes(action));
}

/** The author may keep them in the state, or change them. */
function copyValues(values: Values): Values {
  const copy = { ...values };
  for (const name in copy) {
    const value = copy[name];
    if (typeof value === "object") copy[name] = value.slice();
  }
  return copy;
}
