import type { Outcome, Rng, Seat, Secrets } from "../contract";
import type { InputReader } from "../input-reader";

/** An outcome as rules give it: with all its `winners`, or with a sole `winner`. */
export type Ending = Pick<Outcome, "reason" | "scores"> &
  (
    | Pick<Outcome, "winner" | "winners">
    | { readonly winner?: undefined; readonly winners: readonly Seat[] }
  );

/** A game as {@link defineRuleset} takes it: a state that is JSON, and plain functions of it. */
export interface RulesetSpec<
  State,
  Options extends object,
  Action extends string,
  View extends object,
  Event extends { type: string },
> {
  /** Names the game in records. */
  readonly id: string;
  /** The version of the rules. By default 1. */
  readonly version?: number;
  /** Reads the options and fills in their defaults. Without it, the game has none. */
  readonly options?: (input: InputReader) => Options;
  /** How many seats there are. */
  readonly seats: number | ((options: Options) => number);
  /** Every action of the game, if they are few. People may then type them in either case. */
  readonly actions?: readonly Action[];
  /** The state at the start. */
  readonly setup: (options: Options, rng: Rng) => State;
  /** Who decides now: one seat, several at once in seat order, or `[]` for a round of chance. */
  readonly active: (state: State) => Seat | readonly Seat[];
  /** What an active seat may do. */
  readonly legalActions: (state: State, seat: Seat) => readonly NoInfer<Action>[];
  /**
   * Changes the state by one legal action of each active seat. To say what happened, return a list
   * of events, or write it as a generator and yield them.
   */
  readonly step: (
    state: State,
    actions: readonly [NoInfer<Action>, ...NoInfer<Action>[]],
    rng: Rng,
    // biome-ignore lint/suspicious/noConfusingVoidType: a step without events has no `return`.
  ) => Iterable<Event> | void;
  /** How the game ended, or `null` while it goes on. */
  readonly outcome: (state: State) => Ending | null;
  /** All that the seat may know; `null` is a spectator. It has no default, so no secret slips out. */
  readonly view: (state: State, seat: Seat | null) => View;
  /** What the seat may hear of an event. Without it, every event is public. */
  readonly eventFor?: (event: NoInfer<Event>, seat: Seat | null) => NoInfer<Event> | null;
  /** What is secret, or `"none"`. The test kit asks for it if the game draws chance. */
  readonly secrets?:
    | Secrets<{ view: NoInfer<View>; event: NoInfer<Event>; action: NoInfer<Action> }>
    | "none";
  /** Makes up a state that fits the view, for search bots. */
  readonly imagine?: (view: NoInfer<View>, rng: Rng) => NoInfer<State>;
  /** Turns what a person typed into an action. By default it tidies the spaces. */
  readonly parseAction?: (text: string) => NoInfer<Action>;
  /** Reads the options in a record of an earlier `version`. */
  readonly upgradeOptions?: (options: unknown, version: number) => Partial<NoInfer<Options>>;
}

/** The types of a ruleset from {@link defineRuleset}. */
export interface DefinedTypes<
  Options extends object,
  Action extends string,
  View extends object,
  Event extends { type: string },
> {
  /** The options, any of them left out. */
  setup: Partial<Options>;
  /** What `options` returns. */
  options: Options;
  /** One of `actions`, or else any text. */
  action: Action;
  /** What `view` returns. */
  view: View;
  /** What `step` returns or yields. */
  event: Event;
  /** Why an action is illegal. */
  fault: "game-over" | "not-your-turn" | "not-among-your-choices";
}
