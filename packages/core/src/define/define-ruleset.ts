import type { GameTypes, Ruleset } from "../contract";
import { InputReader } from "../input-reader";
import { copyJson } from "../json";
import { assertComplete } from "./assert-complete";
import type { DefinedTypes, RulesetSpec } from "./ruleset-spec";
import { StateEngine } from "./state-engine";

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
  assertComplete(spec, "A ruleset", ["setup", "active", "legalActions", "step", "outcome", "view"]);
  const { seats, imagine, eventFor, upgradeOptions, secrets } = spec;
  if (typeof seats !== "function") new InputReader(seats, "A ruleset's seats").integer(1, 1000);
  const readOptions = spec.options ?? ((input: InputReader) => input.fields([]) as Options);
  return Object.freeze<Ruleset<DefinedTypes<Options, Action, View, Event>>>({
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

function parseAction<Action extends string>(text: string, actions?: readonly Action[]): Action {
  const reader = new InputReader(text, "A move", "bad-action");
  if (actions?.includes(text as Action)) return text as Action;
  const tidy = reader.text(0, LONGEST_ACTION).trim().replace(/\s+/g, " ");
  if (!actions) return (tidy || reader.refuse("must not be empty")) as Action;
  const lower = tidy.toLowerCase();
  return (
    actions.find((action) => action === tidy) ??
    actions.find((action) => action.toLowerCase() === lower) ??
    reader.choice(actions)
  );
}
