import type { Prompt } from "./moves/prompt";

/** A source of chance. */
export interface Rng {
  /** An unbiased whole number in `[0, bound)`, for a whole `bound` from 1 to 2³². */
  int(bound: number): number;
  /** A number in `[0, 1)`, with 53 random bits. */
  float(): number;
}

/** A player's place at the table. Seat 0 is Player 1. */
export type Seat = number;

/** How a game ended. */
export interface Outcome {
  /** The sole winner, or `null`. */
  readonly winner: Seat | null;
  /**
   * All who won, in seat order: a team, a tie, everyone or nobody. A game from `defineGame` always
   * has it. For any game, use `winnersOf`.
   */
  readonly winners?: readonly Seat[];
  /** Why, as a short code such as `"checkmate"`. */
  readonly reason: string;
  /** In a game with scores, one for each seat. More is better, and partners share a score. */
  readonly scores?: readonly number[];
}

/** How a step is timed. In such a step, the action `"wait"` is legal. */
export interface Timing {
  /** Whether only the first to move does. */
  readonly isRace: boolean;
  /** The milliseconds after which whoever is silent has chosen to wait, or `null`. */
  readonly within: number | null;
}

/** Something that works or fails by chance. */
export interface Success {
  /** Makes one attempt. Without `rng`, the attempt is unseeded. */
  isSuccessful(rng?: Rng): boolean;
}

/** One game's types, gathered so that every tool takes a single type parameter. */
export interface GameTypes {
  /** The options as a caller gives them, any part left out. */
  setup: object;
  /** The options with every default filled in. JSON, and itself a valid `setup`. */
  options: object;
  /** A short canonical string, such as `"B7"`. */
  action: string;
  /** All that one seat may know, as JSON. */
  view: object;
  /** News of a step: a union on `type`. It is public unless the ruleset has `eventFor`. */
  event: { type: string };
  /** Why an action is illegal, as hyphenated words such as `"already-shot"`, or as a sentence. */
  fault: string;
}

/** A game's rules. Every tool in this package works on any `Ruleset`. */
export interface Ruleset<T extends GameTypes> {
  /** Names the game in records. */
  readonly id: string;
  /** The version of the rules, from 1. Records of every earlier version must still replay. */
  readonly version: number;
  /** How many seats a game with these options has. */
  seats(options: T["options"]): number;
  /** The seats that a game may have, and the option that chooses, if it has a range. */
  readonly seatRange?: { readonly min: number; readonly max: number; readonly option: string };
  /** Fills in the defaults, or throws a `bad-options` error that names the wrong or unknown key. */
  parseOptions(input: unknown): T["options"];
  /**
   * Turns what a person typed into the canonical action, or throws a `bad-action` error.
   * A canonical action comes back unchanged.
   */
  parseAction(text: string): T["action"];
  /** Like `parseAction`, for a game in which what a person types depends on what the seat may do. */
  readAction?(
    text: string,
    choices: { readonly legalActions: readonly string[]; readonly prompts?: readonly Prompt[] },
  ): T["action"];
  /** Starts a game. */
  create(options: T["options"], rng: Rng): Engine<T>;
  /** Makes up a world that fits the view, for search bots. */
  imagine?(view: T["view"], rng: Rng): Engine<T>;
  /**
   * What the seat may hear of an event: the event, a part of it, or `null` for nothing. A `null`
   * seat is a spectator. Without this, every event is public.
   */
  eventFor?(event: T["event"], seat: Seat | null): T["event"] | null;
  /**
   * Turns the options in a record of an earlier `version` into a setup for today's `parseOptions`,
   * under which that record plays as it did. Without this, they are read as they are.
   */
  upgradeOptions?(options: unknown, version: number): T["setup"];
  /** Rewrites an action in a record of an earlier `version`. One of today's must come back as it is. */
  upgradeAction?(action: string, version: number): T["action"];
  /** What is secret, or `"none"`. The test kit holds the game to it, and asks for it if chance is drawn. */
  readonly secrets?: Secrets<T> | "none";
}

/**
 * What is secret in a game, at every point of it. All of its chance is, except what `mayKnow` and
 * `reveals` let a seat learn. The views at the end may show what they like.
 *
 * Wherever a step draws on chance or has a hidden action, the test kit makes twin games by changing
 * one draw or that action. It plays the rest of the game on both, for up to 300 steps. A seat drops
 * out of the comparison once what it may know differs, since it then knows by right.
 */
export interface Secrets<T extends Pick<GameTypes, "view" | "event" | "action">> {
  /**
   * The part of a view in which chance or a secret choice may show, such as the seat's own hand and
   * the cards that lie face up. By default none. `null` is a spectator.
   */
  mayKnow?(view: T["view"], seat: Seat | null): unknown;
  /**
   * The part of an event that is meant to let a secret out to whoever hears it, such as the hands
   * in a showdown. `true` means all of the event, and `false`, `null` or `undefined` none of it.
   */
  reveals?(event: T["event"]): unknown;
  /** Whether the seat with this view takes this action in secret, as in a sealed bid. By default never. */
  isHidden?(action: T["action"], view: T["view"]): boolean;
}

/**
 * A game in progress. It is mutable, and holds no `Rng`, clock or listener.
 * Whatever it hands out is a fresh copy or frozen.
 */
export interface Engine<T extends GameTypes> {
  /** Who decides now, in seat order: nobody (chance, or the end), one (a turn) or several (a tick). */
  readonly active: readonly Seat[];
  /** How the game ended, or `null` while it goes on. */
  readonly outcome: Outcome | null;
  /**
   * What the seat may do now. Empty for a seat that is not active. Of several actions that do the
   * very same, it may list just one. Past 500, a game with prompts gives a sample.
   */
  legalActions(seat: Seat): readonly T["action"][];
  /** Whether `legalActions` has them all. Without this, it does. */
  listsAll?(seat: Seat): boolean;
  /** The moves that the seat may make, with their arguments, in a game that has such. */
  prompts?(seat: Seat): readonly Prompt[];
  /** Present in a race, or a step with a time limit. */
  readonly timing?: Timing | null;
  /** Why the seat may not take the action now, or `null` if it may. */
  check(seat: Seat, action: T["action"]): T["fault"] | null;
  /** Applies one action for each active seat. All chance comes from `rng`. */
  step(actions: readonly T["action"][], rng: Rng, emit?: (event: T["event"]) => void): void;
  /** All that the seat may know, as detached JSON. `null` is a spectator. */
  view(seat: Seat | null): T["view"];
  /** An independent copy. */
  clone(): Engine<T>;
}

/** All that a player gets to decide with. It has no way to the engine, the seed or the game's chance. */
export interface Turn<T extends GameTypes> {
  /** The seat that decides. */
  readonly seat: Seat;
  /** The player's own chance, fixed by the seed, the seat and the step's number. It betrays no secret. */
  readonly rng: Rng;
  /** All that this seat may know. */
  view(): T["view"];
  /** What this seat may do. */
  legalActions(): readonly T["action"][];
  /** The same as moves and their arguments. Empty unless the game is from `defineGame`. */
  prompts(): readonly Prompt[];
}

/** Whoever sits in a seat: a person, a bot or a remote peer. */
export interface Player<T extends GameTypes> {
  /** Picks a legal action, at once or later. */
  choose(turn: Turn<T>): T["action"] | Promise<T["action"]>;
}

/** A player that answers at once. It may cache, but can take over any position. */
export interface Bot<T extends GameTypes> extends Player<T> {
  /** Picks a legal action. */
  choose(turn: Turn<T>): T["action"];
}

/** Bots by name. Each game calls the factories anew. */
export type BotTable<T extends GameTypes> = Readonly<Record<string, () => Player<T>>>;

/** A whole game as JSON. It holds every secret, so keep it private until the game ends. */
export interface GameRecord<T extends GameTypes> {
  /**
   * The version of this layout: 3 if the generator is cryptographic; otherwise 2 if the record has
   * `left`, or an `end` with scores or winners, and else 1.
   */
  format: 1 | 2 | 3;
  /** The ruleset's `id`. */
  game: string;
  /** The ruleset's `version` when the game began. */
  version: number;
  /** Fixes all of the game's chance. */
  seed: string;
  /** The options with every default filled in, so that a change of defaults cannot alter the game. */
  options: T["options"];
  /** Each step's actions, one for each active seat. */
  steps: T["action"][][];
  /** Present if the game was ended from outside the rules, by `Session.end`. */
  end?: Outcome;
  /** Present if seats left while the rest played on, by `Session.leave`. */
  left?: Departure[];
}

/** A seat's leaving of a game that went on without it. */
export interface Departure {
  /** Who left. */
  readonly seat: Seat;
  /** How many steps had been played. */
  readonly step: number;
  /** Why, as a short code such as `"resigned"`. */
  readonly reason: string;
  /** The seat's score. Without it, the seat scores just below all who stayed longer. */
  readonly score?: number;
}
