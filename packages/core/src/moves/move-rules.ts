import type { GameTypes, Rng, Seat } from "../contract";
import type { JsonRules } from "../define/json-engine";
import type { Ending } from "../define/ruleset-spec";
import { InputReader } from "../input-reader";
import { show } from "../show";
import { ActionReader, intern, NAME, writeAction } from "./action-text";
import { isOpen } from "./arguments";
import type { GameSpec, Move, SeatRange } from "./game-spec";
import { type Listing, MOST_LISTED } from "./list-actions";
import { type Argument, type Item, type Prompt, type Values, WAIT } from "./prompt";

const TYPES: readonly unknown[] = ["oneOf", "someOf", "integer", "text"];
const WAITING: Prompt = { move: WAIT, args: {} };
/** How many items' actions a move remembers. */
const REMEMBERED = 4096;

export type Options = Record<string, unknown>;

/** A game and a move, once their types have been checked. */
export type UntypedGame = GameSpec<
  unknown,
  number | SeatRange,
  Options,
  Record<string, Move>,
  GameTypes["event"],
  object
>;
interface UntypedMove {
  args?(state: unknown, seat: Seat): unknown;
  check?(state: unknown, args: Values, seat: Seat): unknown;
  play(state: unknown, args: Values, context: { seat: Seat; rng: Rng }): unknown;
}

/** What all the engines of one game share. */
export class MoveRules implements JsonRules {
  readonly spec: UntypedGame;
  readonly moves: ReadonlyMap<string, UntypedMove>;
  readonly reader: ActionReader;
  readonly #list: readonly (readonly [string, UntypedMove])[];
  /** For each move without a `check`: the name of its one argument, and the action for each item. */
  readonly #written = new Map<string, { name: string; actions: Map<Item, string> }>();

  constructor(spec: UntypedGame) {
    this.spec = spec;
    const moves = spec.moves((move) => move as Move<never, never>);
    this.#list = Object.entries(moves as Record<string, UntypedMove>);
    this.moves = new Map(this.#list);
    this.reader = new ActionReader([...this.moves.keys(), WAIT]);
    for (const [name, move] of this.#list) {
      const reader = new InputReader(name, `The move ${show(name)}`);
      if (name.toLowerCase() === WAIT)
        reader.refuse("is the table's own, so it needs another name");
      if (!NAME.test(name)) reader.refuse("must be named by one word");
      if (typeof move?.play !== "function") reader.refuse("must have a play function");
      if (move.args !== undefined && typeof move.args !== "function")
        reader.refuse("must give its args by a function");
      if (!move.check) this.#written.set(name, { name: "", actions: new Map() });
    }
  }

  view(state: unknown, seat: Seat | null): object {
    return this.spec.view(state, seat);
  }

  /** It always lists the winners. */
  outcome(state: unknown): Ending | null {
    const ending = this.spec.outcome(state);
    if (!ending || ending.winners) return ending;
    return { ...ending, winners: typeof ending.winner === "number" ? [ending.winner] : [] };
  }

  /** The moves that an active seat can make. */
  promptsOf(state: unknown, seat: Seat, mayWait: boolean): Prompt[] {
    const prompts: Prompt[] = [];
    for (const [move, rules] of this.#list) {
      const given = rules.args ? rules.args(state, seat) : {};
      if (Array.isArray(given)) for (const args of given) addPrompt(prompts, move, args);
      else addPrompt(prompts, move, given);
    }
    if (mayWait) prompts.push(WAITING);
    return prompts;
  }

  /** The commonest turn, "play one of these", without building a string. */
  listPlainly(prompts: readonly Prompt[]): Listing | undefined {
    if (prompts.length !== 1) return undefined;
    const { move, args } = prompts[0] as Prompt;
    const written = this.#written.get(move);
    const names = Object.keys(args);
    const name = names[0] as string;
    const argument = names.length === 1 ? args[name] : undefined;
    if (!written || argument?.type !== "oneOf" || argument.items.length > MOST_LISTED)
      return undefined;
    const { actions } = written;
    if (written.name !== name || actions.size > REMEMBERED) actions.clear();
    written.name = name;
    const listed: string[] = new Array(argument.items.length);
    for (let at = 0; at < listed.length; at++) {
      const item = argument.items[at] as Item;
      listed[at] =
        actions.get(item) ??
        (actions.set(item, intern(writeAction(move, { [name]: item }))).get(item) as string);
    }
    return { actions: listed, isComplete: true };
  }
}

function addPrompt(prompts: Prompt[], move: string, given: unknown): void {
  if (!given) return;
  const args = (given === true ? {} : given) as Prompt["args"];
  for (const name in args) {
    const argument = args[name] as Argument;
    if (!TYPES.includes(argument?.type)) {
      throw new TypeError(
        `The args of "${move}" must be such as { card: oneOf(hand) }, each from oneOf, someOf, integer or text, but ${show(name)} is ${show(argument)}.`,
      );
    }
    if (!isOpen(argument)) return;
  }
  prompts.push({ move, args });
}
