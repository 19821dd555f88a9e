import { assertStep } from "../assert-step";
import type { Engine, Rng, Seat } from "../contract";
import { JsonEngine, type Status } from "./json-engine";
import type { DefinedTypes, RulesetSpec } from "./ruleset-spec";

/** The engine of a ruleset from `defineRuleset`. */
export class StateEngine<
    State,
    Options extends object,
    Action extends string,
    View extends object,
    Event extends { type: string },
  >
  extends JsonEngine<State, View, Event, readonly Action[]>
  implements Engine<DefinedTypes<Options, Action, View, Event>>
{
  readonly #spec: RulesetSpec<State, Options, Action, View, Event>;

  constructor(
    spec: RulesetSpec<State, Options, Action, View, Event>,
    state: State,
    original?: StateEngine<State, Options, Action, View, Event>,
  ) {
    super(spec, state, original);
    this.#spec = spec;
  }

  legalActions(seat: Seat): readonly Action[] {
    return this.status().active.includes(seat) ? this.#choices(seat).slice() : [];
  }

  check(
    seat: Seat,
    action: Action,
  ): "game-over" | "not-your-turn" | "not-among-your-choices" | null {
    const { outcome, active } = this.status();
    if (!active.includes(seat)) return outcome ? "game-over" : "not-your-turn";
    return this.#choices(seat).includes(action) ? null : "not-among-your-choices";
  }

  step(actions: readonly Action[], rng: Rng, emit?: (event: Event) => void): void {
    assertStep(this, actions);
    this.known = null;
    this.tell(
      "step",
      this.#spec.step(this.state, actions as readonly [Action, ...Action[]], rng),
      emit,
    );
  }

  clone(): StateEngine<State, Options, Action, View, Event> {
    return new StateEngine(this.#spec, this.state, this);
  }

  protected whoActs(): Status<readonly Action[]> {
    const who = this.#spec.active(this.state);
    return {
      outcome: null,
      active: typeof who === "number" ? [who] : [...who],
      timing: null,
      choices: [],
    };
  }

  #choices(seat: Seat): readonly Action[] {
    const { choices } = this.status();
    choices[seat] ??= [...this.#spec.legalActions(this.state, seat)];
    return choices[seat];
  }
}
