import type { Rng, Seat, Secrets } from "../contract";
import type { Ending } from "../define/ruleset-spec";
import type { GameDefinition } from "../game-definition";
import type { InputReader } from "../input-reader";
import type { Argument, FreeText, OneOf, SomeOf, WholeNumber } from "./prompt";

/**
 * Who acts. A seat, a list or `all` choose in secret, and their moves are played in seat order. Of
 * `any`, the first to move does. After `within` milliseconds, whoever is silent has chosen to wait.
 */
export type Actors =
  | Seat
  | readonly Seat[]
  | { readonly all: Seat | readonly Seat[]; readonly any?: undefined; readonly within?: number }
  | { readonly any: Seat | readonly Seat[]; readonly all?: undefined; readonly within?: number };

/** A range of seats. The option of that name, by default `seats`, chooses within it. */
export interface SeatRange {
  /** The fewest seats, which is the default. */
  readonly min: number;
  /** The most. */
  readonly max: number;
  /** The option's name. */
  readonly option?: string;
}

/** What is chosen for a move's arguments, or for one of its alternatives. */
export type ValuesOf<Args> = Args extends readonly (infer Alternative)[]
  ? ValuesOf<Alternative>
  : Args extends object
    ? {
        -readonly [Name in keyof Args]: Args[Name] extends OneOf<infer Of>
          ? Of
          : Args[Name] extends SomeOf<infer Of>
            ? Of[]
            : Args[Name] extends WholeNumber
              ? number
              : Args[Name] extends FreeText
                ? string
                : undefined;
      }
    : Args extends true
      ? Record<never, never>
      : never;

/** What `args` may give: the arguments, a list of alternatives, `true` for none, or `false` for "not now". */
export type Offered =
  | Readonly<Record<string, Argument | undefined>>
  | readonly (Readonly<Record<string, Argument | undefined>> | false | null | undefined)[]
  | boolean
  | null
  | undefined;

/** One move, as its author writes it. */
export interface MoveSpec<State, Args, Event> {
  /** What an active seat must choose. Without it, the move is always open, and takes nothing. */
  readonly args?: (state: State, seat: Seat) => Args;
  /** Why the move is refused, in words for its player, where `args` cannot say it. */
  readonly check?: (
    state: State,
    args: NoInfer<ValuesOf<Args>>,
    seat: Seat,
  ) => string | false | null | undefined;
  /** Changes the state. To say what happened, yield events, or return a list of them. */
  readonly play: (
    state: State,
    args: NoInfer<ValuesOf<Args>>,
    context: { seat: Seat; rng: Rng },
    // biome-ignore lint/suspicious/noConfusingVoidType: a move without events has no `return`.
  ) => Iterable<Event> | void;
}

/** A move's types, which only the compiler sees. */
export interface Move<Values = unknown, Event = { type: string }> {
  /** Never there. */
  readonly types?: { readonly values: Values; readonly event: Event };
}

/** The options that a game's seats add. */
export type SeatOptions<Seats> = Seats extends SeatRange
  ? { [Name in Seats extends { option: infer Option extends string } ? Option : "seats"]: number }
  : unknown;

/** The types of a game from {@link defineGame}. */
export interface MoveTypes<
  Options extends object,
  View extends object,
  Event extends { type: string },
> {
  /** The options, any of them left out. */
  setup: Partial<Options>;
  /** What `options` returns, and the number of seats if there is a range. */
  options: Options;
  /** A move and its arguments, as in `play card=QS`. */
  action: string;
  /** What `view` returns. */
  view: View;
  /** What the moves and `afterStep` yield. */
  event: Event;
  /** Why a move is refused, as a sentence; or `"not-your-turn"` or `"game-over"`. */
  fault: string;
}

/** All that a game's moves and its `afterStep` yield. */
export type EventsOf<Moves extends Record<string, Move>, After> =
  NonNullable<Moves[keyof Moves]["types"]>["event"] | After;

/** The rules as {@link defineGame} takes them. Each type is inferred from those before it, so keep this order. */
export interface GameSpec<
  State,
  Seats,
  Options extends object,
  Moves extends Record<string, Move>,
  After extends { type: string },
  View extends object,
> extends Omit<
    GameDefinition<
      MoveTypes<
        NoInfer<Options & SeatOptions<Seats>>,
        NoInfer<View>,
        NoInfer<EventsOf<Moves, After>>
      >
    >,
    "rules"
  > {
  /** Names the game in records. */
  readonly id: string;
  /** The version of the rules. By default 1. */
  readonly version?: number;
  /** Reads the options and fills in their defaults. Without it, the game has none. */
  readonly options?: (input: InputReader) => Options;
  /** How many seats there are: a number, a range, or a function of the options. */
  readonly seats: Seats | ((options: Options) => number);
  /** The state at the start, as plain JSON. */
  readonly setup: (context: {
    seats: number;
    options: NoInfer<Options & SeatOptions<Seats>>;
    rng: Rng;
  }) => State;
  /** Who decides now. With `[]`, nobody does, and the step is `afterStep` alone. */
  readonly active: (state: State) => Actors;
  /** The moves by name. Wrap each in `move`, which gives it its types. */
  readonly moves: (
    move: <Args extends Offered = true, const Event extends { type: string } = never>(
      spec: MoveSpec<State, Args, Event>,
    ) => Move<NoInfer<ValuesOf<Args>>, NoInfer<Event>>,
  ) => Moves;
  /** Runs once a step's moves are played. `movers` is empty if all waited. It may yield events too. */
  readonly afterStep?: (
    state: State,
    context: { movers: readonly Seat[]; rng: Rng },
    // biome-ignore lint/suspicious/noConfusingVoidType: without events it has no `return`.
  ) => Iterable<After> | void;
  /** How the game ended, or `null` while it goes on. */
  readonly outcome: (state: State) => Ending | null;
  /** All that the seat may know; `null` is a spectator. It has no default, so no secret slips out. */
  readonly view: (state: State, seat: Seat | null) => View;
  /** What the seat may hear of an event. Without it, every event is public. */
  readonly eventFor?: (
    event: NoInfer<EventsOf<Moves, After>>,
    seat: Seat | null,
  ) => NoInfer<EventsOf<Moves, After>> | null;
  /** What is secret, or `"none"`. The test kit asks for it if the game draws chance. */
  readonly secrets?:
    | Secrets<{ view: NoInfer<View>; event: NoInfer<EventsOf<Moves, After>>; action: string }>
    | "none";
  /** Makes up a state that fits the view, for search bots. */
  readonly imagine?: (view: NoInfer<View>, rng: Rng) => NoInfer<State>;
  /** Reads the options in a record of an earlier `version`. */
  readonly upgradeOptions?: (
    options: unknown,
    version: number,
  ) => Partial<NoInfer<Options & SeatOptions<Seats>>>;
  /** Rewrites an action in a record of an earlier `version`. One of today's must come back as it is. */
  readonly upgradeAction?: (action: string, version: number) => string;
}

/** A definition from {@link defineGame}, which can also write and read its actions. */
export interface Game<
  Types extends MoveTypes<object, object, { type: string }>,
  Moves extends Record<string, Move>,
> extends GameDefinition<Types> {
  /** The canonical action for a move, to give to `step` or `act`. */
  action<Name extends keyof Moves & string>(
    move: Name,
    ...args: Record<never, never> extends ChosenFor<Moves[Name]>
      ? [args?: ChosenFor<Moves[Name]>]
      : [args: ChosenFor<Moves[Name]>]
  ): string;
  /** The action of a seat that lets a race or a time limit pass. */
  action(move: "wait"): string;
  /** The move and the arguments that a legal action stands for. */
  moveOf(
    action: string,
  ):
    | { [Name in keyof Moves]: { move: Name; args: ChosenFor<Moves[Name]> } }[keyof Moves]
    | { move: "wait"; args: Record<never, never> };
}

/** A move's values, with lists that may be read-only. */
export type ChosenFor<Of extends Move> = NonNullable<Of["types"]>["values"] extends infer Values
  ? { readonly [Name in keyof Values]: Readonly<Values[Name]> }
  : never;
