import { assertStep } from "../assert-step";
import type { Engine, GameTypes, Rng, Ruleset, Seat } from "../contract";
import { assertFunctions, InputReader } from "../input-reader";
import { copyJson } from "../json";
import { JsonEngine, type Status } from "./json-engine";
import type { DefinedTypes, RulesetSpec } from "./ruleset-spec";

type Event = GameTypes["event"];
type UntypedSpec = RulesetSpec<unknown, object, string, object, Event>;

const LONGEST_ACTION = 200;

/** The types of a game or a ruleset, as in `Bot<TypesOf<typeof game>>`. */
export type TypesOf<Of> =
  (Of extends { readonly rules: infer Rules } ? Rules : Of) extends Ruleset<
    infer T extends GameTypes
  >
    ? T
    : never;

/**
 * Makes a {@link Ruleset} from a JSON state and plain functions. It derives `clone`, `check`,
 * `parseAction` and all the types, and copies whatever it hands out.
 *
 * @example
 * ```ts
 * import { defineRuleset, Session } from "@games/core";
 *
 * const nim = defineRuleset({
 *   id: "nim",
 *   seats: 2,
 *   setup: () => ({ sticks: 5, turn: 0 }),
 *   active: (state) => state.turn,
 *   legalActions: (state) => ["1", "2", "3"].slice(0, state.sticks),
 *   step(state, [taken]) {
 *     state.sticks -= Number(taken);
 *     state.turn = 1 - state.turn;
 *   },
 *   outcome: (state) => (state.sticks > 0 ? null : { winner: state.turn, reason: "last-stick" }),
 *   view: (state) => state,
 * });
 * const session = new Session(nim);
 * session.step("3");
 * console.log(session.view(null).sticks); // => 2
 * ```
 */
export function defineRuleset<
  State,
  View extends object,
  Options extends object = Record<string, never>,
  const Action extends string = string,
  const Event extends { type: string } = never,
>(
  spec: RulesetSpec<State, Options, Action, View, Event>,
): Ruleset<DefinedTypes<Options, Action, View, Event>> {
  return compile(spec as never) as never;
}

function compile(spec: UntypedSpec): Ruleset<GameTypes> {
  new InputReader(spec?.id, "A ruleset's id").text(1, 100);
  const required = ["setup", "active", "legalActions", "step", "outcome", "view"];
  assertFunctions(spec, "A ruleset's", required);
  const { seats, imagine, eventFor, upgradeOptions, secrets } = spec;
  if (typeof seats !== "function") new InputReader(seats, "A ruleset's seats").integer(1, 1000);
  const readOptions = spec.options ?? ((input: InputReader) => input.fields([]));
  return Object.freeze<Ruleset<GameTypes>>({
    id: spec.id,
    version: spec.version ?? 1,
    seats: typeof seats === "number" ? () => seats : seats,
    parseOptions: (input) => copyJson(readOptions(new InputReader(input)), "The options"),
    parseAction: spec.parseAction ?? ((text) => parseAction(text, spec.actions)),
    create: (options, rng) => new StateEngine(spec, spec.setup(options, rng)),
    ...(imagine && { imagine: (view, rng) => new StateEngine(spec, imagine(view, rng)) }),
    ...(eventFor && { eventFor }),
    ...(upgradeOptions && { upgradeOptions }),
    ...(secrets && { secrets }),
  });
}

function parseAction(text: string, actions?: readonly string[]): string {
  const reader = new InputReader(text, "A move", "bad-action");
  if (actions?.includes(text)) return text;
  const tidy = reader.text(0, LONGEST_ACTION).trim().replace(/\s+/g, " ");
  if (!actions) return tidy || reader.refuse("must not be empty");
  const lower = tidy.toLowerCase();
  return (
    actions.find((action) => action === tidy) ??
    actions.find((action) => action.toLowerCase() === lower) ??
    reader.choice(actions)
  );
}

class StateEngine extends JsonEngine<UntypedSpec, readonly string[]> implements Engine<GameTypes> {
  legalActions(seat: Seat): readonly string[] {
    return this.status().active.includes(seat) ? this.#choices(seat).slice() : [];
  }

  check(seat: Seat, action: string): string | null {
    const { outcome, active } = this.status();
    if (!active.includes(seat)) return outcome ? "game-over" : "not-your-turn";
    return this.#choices(seat).includes(action) ? null : "not-among-your-choices";
  }

  step(actions: readonly string[], rng: Rng, emit?: (event: Event) => void): void {
    assertStep(this, actions);
    this.known = null;
    this.tell("step", this.rules.step(this.state, actions as [string], rng), emit);
  }

  clone(): StateEngine {
    return new StateEngine(this.rules, this.state, this);
  }

  protected whoActs(): Status<readonly string[]> {
    const who = this.rules.active(this.state);
    const active = typeof who === "number" ? [who] : [...who];
    return { outcome: null, active, timing: null, choices: [] };
  }

  #choices(seat: Seat): readonly string[] {
    const { choices } = this.status();
    choices[seat] ??= [...this.rules.legalActions(this.state, seat)];
    return choices[seat];
  }
}
