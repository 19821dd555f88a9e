import { assertStep } from "../assert-step";
import type { Engine, Outcome, Rng, Seat } from "../contract";
import { copyJson } from "../json";
import { show } from "../show";
import type { DefinedTypes, RulesetSpec } from "./ruleset-spec";

/** What the rules say of one state. Clones share it, so it holds no part of a state that can still change. */
interface Status<Action> {
  readonly outcome: Outcome | null;
  readonly active: readonly Seat[];
  /** Each seat's legal actions, once they have been asked for. */
  readonly choices: (readonly Action[])[];
}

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
  /** Kept until the next step, as one checked step would otherwise ask the rules six times over. */
  #known: Status<Action> | null = null;

  /** It copies the state, which may share parts with the options, a view or a constant. */
  constructor(
    spec: RulesetSpec<State, Options, Action, View, Event>,
    state: State,
    copies?: Map<object, object>,
  ) {
    this.#spec = spec;
    this.#state = copyJson(state, "The state", copies);
  }

  get active(): readonly Seat[] {
    return this.#status().active.slice();
  }

  get outcome(): Outcome | null {
    return copyJson(this.#status().outcome, "The outcome");
  }

  legalActions(seat: Seat): readonly Action[] {
    return this.#status().active.includes(seat) ? this.#choices(seat).slice() : [];
  }

  check(
    seat: Seat,
    action: Action,
  ): "game-over" | "not-your-turn" | "not-among-your-choices" | null {
    const { outcome, active } = this.#status();
    if (!active.includes(seat)) return outcome ? "game-over" : "not-your-turn";
    return this.#choices(seat).includes(action) ? null : "not-among-your-choices";
  }

  step(actions: readonly Action[], rng: Rng, emit?: (event: Event) => void): void {
    assertStep(this, actions);
    this.#known = null;
    const events = this.#spec.step(this.#state, actions as readonly [Action, ...Action[]], rng);
    if (events === undefined || events === null) return;
    if (typeof events !== "object" || !(Symbol.iterator in events)) throw notEvents(events);
    // A generator does its work only as it is read, so read it even if nobody listens.
    for (const event of events) {
      if (typeof event?.type !== "string") throw notEvents(event);
      emit?.(copyJson(event, "An event"));
      // The listener may have asked about a state that the step goes on to change.
      this.#known = null;
    }
  }

  view(seat: Seat | null): View {
    return copyJson(this.#spec.view(this.#state, seat), "The view");
  }

  clone(): StateEngine<State, Options, Action, View, Event> {
    // After `s.aim = s.units[0]`, a change to either is one to both, and so it must be in a clone.
    const copy = new StateEngine(this.#spec, this.#state, new Map());
    copy.#known = this.#known;
    return copy;
  }

  #status(): Status<Action> {
    if (this.#known) return this.#known;
    const outcome = this.#spec.outcome(this.#state) ?? null;
    const active = outcome ? [] : this.#spec.active(this.#state);
    this.#known = {
      outcome,
      active: typeof active === "number" ? [active] : [...active],
      choices: [],
    };
    return this.#known;
  }

  #choices(seat: Seat): readonly Action[] {
    const { choices } = this.#status();
    choices[seat] ??= [...this.#spec.legalActions(this.#state, seat)];
    return choices[seat];
  }
}

function notEvents(given: unknown): TypeError {
  const what = given instanceof Promise ? "a promise" : show(given);
  return new TypeError(
    `step gave ${what} in place of events. It must change the state that it is given, at once, and not return a new one. It may return a list of events, such as [{ type: "moved" }], or yield them.`,
  );
}
