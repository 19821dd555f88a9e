import type { GameRecord, GameTypes, Outcome, Prompt, Seat } from "@games/core";

/** Each seat's time, in milliseconds. */
export interface TimeControl {
  /** What a seat starts with. */
  readonly initial: number;
  /** What it gains with each of its actions. By default 0. */
  readonly increment?: number;
}

/** How a table starts. */
export interface TableSetup<T extends GameTypes> {
  /** Fixes the game's chance. Without it, the table picks a random one. */
  readonly seed?: string | number;
  /** The game's options. */
  readonly options?: T["setup"];
  /** The version of the rules that the options are for. By default, today's. */
  readonly version?: number;
  /** The format of the record that the seed is from, which says what generator it is for. */
  readonly format?: GameRecord<T>["format"];
  /** What to call each seat. One that is blank or left out keeps the game's own name for it. */
  readonly names?: readonly string[];
  /** For each seat, its bot's name, or `null` for a person. By default all are people. */
  readonly bots?: readonly (string | null)[];
  /** Without it, nobody is timed. */
  readonly clock?: TimeControl;
  /** A record to go on from. It has its own seed and options. */
  readonly record?: unknown;
  /** How many of the record's steps to keep. By default all. */
  readonly upTo?: number;
}

/** What one seat can propose to the others. */
export type OfferKind = "draw" | "takeback";

/**
 * One thing that happens at a table, and `at` what time, in milliseconds on any one scale.
 *
 * - `act`: a seat's action. With the `revision` that it was chosen at, it is refused as stale if a
 *   step or a takeback has come since.
 * - `resign`: a seat leaves. The `reason` is `"resigned"`, unless a host gives another.
 * - `time`: time has passed. At or after the deadline it drops a flag, ends a timed step, or plays
 *   one tick or round of chance. Before it, it does nothing, except that a table's first entry starts the clocks.
 * - `offer` and `answer`: a draw or a takeback, which every other seat must accept. The seat that
 *   offered withdraws by declining. With a `revision`, an answer to an earlier offer is stale.
 * - `pause` and `resume`: the host stops time, and starts it again, perhaps `after` a countdown.
 * - `undo`: the host goes back without consent `to` the position after that many steps. By default
 *   it takes back one thing: the end, a departure or a step. Never take this from a remote player.
 */
export type Entry<T extends GameTypes> = { readonly at: number } & (
  | {
      readonly type: "act";
      readonly seat: Seat;
      readonly action: T["action"];
      readonly revision?: number;
    }
  | { readonly type: "resign"; readonly seat: Seat; readonly reason?: string }
  | { readonly type: "time" }
  | { readonly type: "offer"; readonly seat: Seat; readonly kind: OfferKind }
  | {
      readonly type: "answer";
      readonly seat: Seat;
      readonly accept: boolean;
      readonly revision?: number;
    }
  | { readonly type: "pause" }
  | { readonly type: "resume"; readonly after?: number }
  | { readonly type: "undo"; readonly to?: number }
);

/** A proposal that awaits its answers. */
export interface Offer {
  /** What is proposed. */
  readonly kind: OfferKind;
  /** Who proposes it. */
  readonly seat: Seat;
  /** Who has yet to accept. */
  readonly waitingFor: readonly Seat[];
}

/** The clocks at one moment. {@link timeLeft} reads them at any later one. */
export interface Clocks {
  /** Each seat's milliseconds at the time `at`. */
  readonly remaining: readonly number[];
  /** Whose clocks run from then on. */
  readonly running: readonly Seat[];
  /** The moment, in the table's time. */
  readonly at: number;
}

/** What one seat heard of one step. */
export interface LogEntry<T extends GameTypes> {
  /** The step's number, from 1. */
  readonly step: number;
  /** One or more events. */
  readonly events: readonly T["event"][];
}

/** All that one seat may know of a table. It is JSON, and safe to send to that seat. */
export interface Observation<T extends GameTypes> {
  /** Whose it is; `null` is a spectator. */
  readonly seat: Seat | null;
  /** Rises with every change that shows, takebacks included, and never repeats. */
  readonly revision: number;
  /** How many steps have been played. */
  readonly step: number;
  /** The ruleset's view. */
  readonly view: T["view"];
  /** Empty unless this seat may act. Past 500, a game with prompts gives a sample. */
  readonly legalActions: readonly T["action"][];
  /** The same as moves and their arguments, in a game from `defineGame`. */
  readonly prompts: readonly Prompt[];
  /** Whether only the first to move does. A seat that has chosen to wait may still be first. */
  readonly isRace: boolean;
  /** When this step's time limit is up, in the table's time; `null` without one, or while paused. */
  readonly endsAt: number | null;
  /** The seats that have yet to act in this step. On ticks, pressing takes nobody off the list. */
  readonly waitingFor: readonly Seat[];
  /** The last step's events, as this seat may hear them. */
  readonly events: readonly T["event"][];
  /** Every step of which this seat heard something, oldest first. */
  readonly log: readonly LogEntry<T>[];
  /** How the game ended, by its rules or by a resignation, a flag or an agreement. */
  readonly outcome: Outcome | null;
  /** What to call each seat. They are users' text. */
  readonly names: readonly string[];
  /** For each seat, its bot's name, or `null` for a person. */
  readonly bots: readonly (string | null)[];
  /** The seats that have left while the rest play on, in the order of leaving. */
  readonly left: readonly Seat[];
  /** The seats that the rules have put out of play. */
  readonly out: readonly Seat[];
  /** The clocks, or `null` if nobody is timed. */
  readonly clocks: Clocks | null;
  /** The open offer, if there is one. */
  readonly offer: Offer | null;
  /** Whether the host has stopped time. No action is taken then. */
  readonly isPaused: boolean;
  /** When the countdown of the last `resume` ends, in the table's time; `null` if there was none. */
  readonly startsAt: number | null;
  /** Every seat's own view once the game is over, if its `openAtEnd` includes this seat; else `null`. */
  readonly views: readonly T["view"][] | null;
}

/**
 * One seat's place at a table, on this machine or another. It is a Svelte store, and every method
 * works unbound and through a proxy. A refusal rejects with the `GameError`.
 */
export interface Connection<T extends GameTypes> {
  /** A new object after each change, and the same one between changes. */
  readonly observation: Observation<T>;
  /** Whether the table can be reached. A change of it counts as a change of the observation. */
  readonly isConnected: boolean;
  /** Set in a replay, where no seat will ever act. */
  readonly isReplay?: boolean;
  /** Calls the listener at once, and after each change. Returns how to stop. */
  subscribe(listener: (observation: Observation<T>) => void): () => void;
  /** Takes an action. It resolves once the action stands, or on ticks once it is queued. */
  act(action: T["action"]): Promise<void>;
  /** Gives up. */
  resign(): Promise<void>;
  /** Proposes a draw, or to take back this seat's last action. */
  offer(kind: OfferKind): Promise<void>;
  /** Accepts or declines the open offer. The seat that made it withdraws it by declining. */
  answer(accept: boolean): Promise<void>;
  /** The table's time now, for `timeLeft` and `startsAt`. */
  now(): number;
}

/** Asks a bot for an action. It is JSON, and holds nothing that the bot's seat may not know. */
export interface BotRequest<T extends GameTypes> {
  /** The bot's name. */
  readonly bot: string;
  /** The seat's own seed, from `Table.seatSeed`. */
  readonly seed: string;
  /**
   * The seat's observation. From a
   * {@link Host}, its `log` has only what is new since the seat's last request. It has everything in
   * the first request, and in the first after a takeback or a retry.
   */
  readonly observation: Observation<T>;
}

/** What a screen may do only to a game on this machine. A {@link Host} is one. */
export interface Controls {
  /** What a bot or the ruleset threw while the host was playing. Play waits for `retry`. */
  readonly failure: { readonly error: unknown } | null;
  /** Stops the clocks, the ticks and the bots. */
  pause(): void;
  /** Goes on, after a countdown of so many milliseconds. It also cuts a countdown short. */
  resume(after?: number): void;
  /** Goes back to the position after `to` steps, or by default takes back the end or one step. */
  undo(to?: number): void;
  /**
   * Plays now whatever waits for no person, paused or not: the bots' actions, and then a tick or a
   * round of chance. It plays one step at most, and rejects if a bot fails.
   */
  advance(): Promise<void>;
  /** Asks the bots again, as after a `failure`. */
  retry(): void;
}
