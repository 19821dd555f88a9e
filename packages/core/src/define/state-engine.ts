import { assertStep } from "../assert-step";
import type { Engine, Outcome, Rng, Seat } from "../contract";
import { copyJson } from "../json";
import type { DefinedTypes, RulesetSpec } from "./ruleset-spec";

/** The engine of a ruleset from `defineRuleset`. */
export class StateEngine<
  State,
  Options extends object,
  Action extends string,
  View extends object,
  Event extends { type: string },
> implements Engine<DefinedTypes<Options, Action, View, Event>>
{
  readonly #spec: RulesetSpec<State, Options, Action, View, Event>;
  readonly #state: State;

  /** It copies the state, which may share parts with the options, a view or a constant. */
  constructor(spec: RulesetSpec<State, Options, Action, View, Event>, state: State) {
    this.#spec = spec;
    this.#state = copyJson(state, "The state");
  }

  get active(): readonly Seat[] {
    if (this.#spec.outcome(this.#state)) return [];
    const active = this.#spec.active(this.#state);
    return typeof active === "number" ? [active] : [...active];
  }

  get outcome(): Outcome | null {
    return copyJson(this.#spec.outcome(this.#state) ?? null, "The outcome");
  }

  legalActions(seat: Seat): readonly Action[] {
    return this.active.includes(seat) ? [...this.#spec.legalActions(this.#state, seat)] : [];
  }

  check(
    seat: Seat,
    action: Action,
  ): "game-over" | "not-your-turn" | "not-among-your-choices" | null {
    if (!this.active.includes(seat)) return this.outcome ? "game-over" : "not-your-turn";
    return this.#spec.legalActions(this.#state, seat).includes(action)
      ? null
      : "not-among-your-choices";
  }

  step(actions: readonly Action[], rng: Rng, emit?: (event: Event) => void): void {
    assertStep(this, actions);
    const events = this.#spec.step(this.#state, actions as readonly [Action, ...Action[]], rng);
    // A generator does its work only as it is read, so read it even if nobody listens.
    for (const event of events ?? []) emit?.(copyJson(event, "An event"));
  }

  view(seat: Seat | null): View {
    return copyJson(this.#spec.view(this.#state, seat), "The view");
  }

  clone(): StateEngine<State, Options, Action, View, Event> {
    return new StateEngine(this.#spec, this.#state);
  }
}
