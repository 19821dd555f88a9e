import {
  GameError,
  type GameTypes,
  InputReader,
  isGameError,
  type Ruleset,
  type Seat,
} from "@games/core";
import { copyJson } from "@games/core/internal";
import type { Appraisal } from "../profile";
import type { Scope } from "../tree/scope";
import type { SequenceForm } from "../tree/sequence-form";
import { type Policy, readChances } from "./policy";
import { sortedJson, stateKey } from "./state-key";

/** A solved game as JSON. */
export interface SavedPolicy<T extends GameTypes> {
  /** Tells it from a game's record. */
  kind: "policy";
  /** The version of this layout. */
  format: 1;
  /** The ruleset's `id`. */
  game: string;
  /** The ruleset's `version`. */
  version: number;
  /** The options that it was solved for, with every default filled in. */
  options: T["options"];
  /** The actions that were left out. */
  exclude: T["action"][];
  /** Each seat's expected payoff when all follow the policy. */
  values: number[];
  /** How far it can be exploited. */
  exploitability: number;
  /** What to do in each view. */
  states: SavedState<T>[];
}

/** What a seat does in one view. */
export interface SavedState<T extends GameTypes> {
  /** Who acts. */
  seat: Seat;
  /** What it sees. */
  view: T["view"];
  /** Its legal actions. */
  actions: T["action"][];
  /** The chance of each. */
  chances: number[];
}

type Contents = Pick<SavedPolicy<GameTypes>, "game" | "options" | "exclude" | "states">;

const FORMAT = 1;
const ANY_NUMBER = Number.MAX_SAFE_INTEGER;

export function savePolicy<T extends GameTypes>(
  { rules, options, exclude }: Scope<T>,
  form: SequenceForm<T>,
  { strategy, values, exploitability }: Appraisal,
): SavedPolicy<T> {
  const states = form.states.map(({ seat, view, legalActions, actions, slot }) => {
    let next = slot;
    const chances = legalActions.map((action) =>
      actions[next - slot] === action ? (strategy[next++] as number) : 0,
    );
    return { seat, view: copyJson(view, "A view"), actions: [...legalActions], chances };
  });
  return {
    kind: "policy",
    format: FORMAT,
    game: rules.id,
    version: rules.version,
    options: copyJson(options, "The options"),
    exclude: [...exclude],
    values: [...values],
    exploitability,
    states,
  };
}

/**
 * The policy that a {@link Solution} saved. {@link createPolicyBot} makes a bot of it.
 *
 * @param saved - Anything, such as parsed JSON.
 * @param settings - With `options`, a policy that was solved for other options is refused.
 * @throws A `bad-record` `GameError` that names what is wrong.
 *
 * @example
 * ```ts
 * import { battleshipRules } from "@games/battleship";
 * import { play, Session } from "@games/core";
 * import { createPolicyBot, loadPolicy, solve } from "@games/solver";
 *
 * const options = { width: 2, height: 2, fleet: [2] };
 * const text = JSON.stringify(solve(battleshipRules, { options, exclude: ["auto"] }).save());
 *
 * const bot = createPolicyBot(loadPolicy(battleshipRules, JSON.parse(text)));
 * const outcome = await play(new Session(battleshipRules, { options }), [bot, bot]);
 * console.log(outcome.reason); // => sunk
 * ```
 */
export function loadPolicy<T extends GameTypes>(
  rules: Ruleset<T>,
  saved: unknown,
  settings?: { options?: T["setup"] },
): Policy<T> {
  const wanted = new InputReader(settings, "The settings").fields(["options"]).options.value;
  const contents = readContents(rules, saved);
  const solved = sortedJson(contents.options);
  const played = wanted === undefined ? solved : sortedJson(rules.parseOptions(wanted));
  if (played !== solved) {
    const message = `The policy is for the options ${solved}, not ${played}.`;
    throw new GameError("bad-record", message, { path: "options" });
  }
  return lookUpPolicy(contents);
}

export function lookUpPolicy<T extends GameTypes>(contents: Contents): Policy<T> {
  const { game, options, exclude, states } = contents;
  // Without the views, which the keys already spell out.
  const byKey = new Map<string, Pick<SavedState<T>, "actions" | "chances">>();
  for (const { seat, view, actions, chances } of states) {
    byKey.set(stateKey(seat, view, actions), { actions, chances });
  }
  return (view, legalActions, seat) => {
    const state = byKey.get(stateKey(seat, view, legalActions));
    if (state)
      return legalActions.map((action) => state.chances[state.actions.indexOf(action)] ?? 0);
    // A rival that takes an excluded action can lead out of the solved tree, and the game goes on.
    if (exclude.length > 0) return evenChances(legalActions, exclude);
    throw new GameError(
      "bad-options",
      `The policy does not know this view. It is for ${game} with the options ${sortedJson(options)}: play with those, or solve again if the game has changed.`,
    );
  };
}

/** The same chance for each action that is not excluded, or for each of all if all are. */
function evenChances(actions: readonly string[], exclude: readonly string[]): number[] {
  const count = actions.filter((action) => !exclude.includes(action)).length;
  if (count === 0) return actions.map(() => 1 / actions.length);
  return actions.map((action) => (exclude.includes(action) ? 0 : 1 / count));
}

function readContents(rules: Ruleset<GameTypes>, saved: unknown): Contents {
  const reader = new InputReader(saved, "A saved policy", "bad-record");
  const { kind, format } = Object(saved) as { kind?: unknown; format?: unknown };
  if (kind !== "policy") reader.refuse('must have "kind": "policy"; this is something else');
  // Before the keys: a newer format may have new ones, and its number is the real cause.
  if (typeof format === "number" && format > FORMAT) {
    const message = `The policy's format is ${format}, newer than the ${FORMAT} that this release reads. Upgrade to open it.`;
    throw new GameError("bad-record", message, { path: "format" });
  }
  const about = ["kind", "format", "game", "version", "values", "exploitability"] as const;
  const fields = reader.fields([...about, "options", "exclude", "states"]);
  fields.format.choice([FORMAT]);
  fields.game.choice([rules.id]);
  const version = fields.version.integer(1, ANY_NUMBER);
  if (version !== rules.version) {
    const message = `The policy is for version ${version} of the rules of ${rules.id}, and these are version ${rules.version}. Solve the game again.`;
    throw new GameError("bad-record", message, { path: "version" });
  }
  const options = readOptions(rules, fields.options);
  const seats = rules.seats(options);
  return {
    game: rules.id,
    options,
    exclude: readActions(fields.exclude, 0),
    states: fields.states.list(0, ANY_NUMBER).map((state) => readState(state, seats)),
  };
}

function readOptions(rules: Ruleset<GameTypes>, reader: InputReader): GameTypes["options"] {
  if (reader.value === undefined) reader.expected("an object");
  try {
    return rules.parseOptions(reader.value);
  } catch (error) {
    if (!isGameError(error)) throw error;
    const message = `Bad options in the policy: ${error.message}`;
    throw new GameError("bad-record", message, { path: "options" });
  }
}

function readState(reader: InputReader, seats: number): SavedState<GameTypes> {
  const { seat, view, actions, chances } = reader.fields(["seat", "view", "actions", "chances"]);
  if (typeof view.value !== "object" || view.value === null) view.expected("an object");
  const legal = readActions(actions, 1);
  return {
    seat: seat.integer(0, seats - 1),
    view: view.value as object,
    actions: legal,
    chances: readChances(chances, legal.length),
  };
}

function readActions(reader: InputReader, fewest: number): string[] {
  return reader.list(fewest, 10_000_000).map((action) => action.text(0, 1000));
}
