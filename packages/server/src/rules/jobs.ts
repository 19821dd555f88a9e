import type { GameRecord, GameTypes, Outcome, Seat } from "@games/core";
import type { FixedModule } from "@games/system";
import type { BotRequest, Entry, Observation, TableSetup, TimeControl } from "@games/table";
import type { Refusal } from "../errors";
import type { Seen } from "./checksum";

/** Who sees a table: a seat or the spectators, with or without words. */
export type Audience = number;

export function toAudience(seat: Seat | null, hasWords: boolean): Audience {
  return ((seat ?? -1) + 1) * 2 + Number(hasWords);
}

export function fromAudience(audience: Audience): { seat: Seat | null; hasWords: boolean } {
  return { seat: audience < 2 ? null : Math.floor(audience / 2) - 1, hasWords: audience % 2 === 1 };
}

/** How to set up a table. One that `isHalted` shows as paused, and takes no entries. */
export interface TableStart {
  readonly setup: TableSetup<GameTypes>;
  readonly isHalted: boolean;
  /** Before the start: whether its seats are still open. */
  readonly waiting?: "open" | "fixed";
}

/** What a seat or a spectator observes, in any game. */
export type Observed = Observation<GameTypes>;

/** All that is needed to show a finished match without its rules. It holds every secret. */
export interface Ending
  extends Pick<Observed, "revision" | "step" | "outcome" | "left" | "clocks"> {
  readonly record: GameRecord<GameTypes>;
  /** The spectators, and then each seat. Its `log` is a place in `logs`, as they are often the same. */
  readonly viewers: readonly { view: Observed["view"]; log: number; seesAll: boolean }[];
  readonly logs: readonly Observed["log"][];
}

/** What the store has of a match, or has gained since its table last heard. */
export interface Past {
  readonly entries: readonly Entry<GameTypes>[];
  /** What its players saw after those. A match from before schema 3 has none until it is next opened. */
  readonly seen?: Seen;
  /** If it is finished, how. That stands, whatever the rules now say. */
  readonly outcome?: Outcome | null;
  readonly ending?: Ending;
}

/** Why a match does not replay to what its players saw. */
export interface RulesChange {
  /** For the players. */
  readonly cause: string;
  /** For the log alone, as what the game's code threw may hold a secret. */
  readonly error?: string;
}

/** Brings one match's table up to date, tries entries on it, and says what each audience now sees. */
export interface JudgeJob {
  readonly match: string;
  /** Sets up a new table. */
  readonly start?: TableStart;
  readonly past?: Past;
  /** Says that replaying the past has stalled a thread, and is not to be tried again. */
  readonly stall?: string;
  /** Whether lines will be stored, unless all that is proposed is refused. */
  readonly isCommit?: boolean;
  /** Entries that may be refused. An action that `isTyped` is read as a person would type it. */
  readonly proposed: readonly (Entry<GameTypes> & { readonly isTyped?: boolean })[];
  readonly audiences: readonly Audience[];
  readonly question?: Question;
}

/**
 * What one of the audiences asks for: its `whole` snapshot, the `record` if it may have that, or
 * from that step or entry on, the `drawings` of a finished game or its `log`.
 */
export interface Question {
  readonly topic: "whole" | "record" | "drawings" | "log";
  readonly audience: Audience;
  readonly from: number;
}

/** What a node needs to know of a table between entries. */
export interface TableState {
  readonly deadline: number | null;
  readonly waitingFor: readonly Seat[];
  readonly outcome: Outcome | null;
  readonly left: readonly Seat[];
  readonly isPaused: boolean;
  readonly out?: readonly Seat[];
  /** Whether the step has a time limit. */
  readonly hasLimit?: true;
  /** Whether there are clocks that the game has yet to start. */
  readonly isUnclocked?: true;
  /** What to ask each bot that is to act, and for how long to hold its answer in a race. */
  readonly bots?: readonly { readonly request: BotRequest<GameTypes>; readonly reaction: number }[];
  /** For each seat whose presses are ticks at once, the earliest time of its next. */
  readonly nextPress?: readonly (number | null)[];
  readonly change?: RulesChange;
}

export interface Verdict {
  /** For each proposed entry: why it was refused, or else its typed action as read, or else `null`. */
  readonly results: readonly (Refusal | string | null)[];
  /** The JSON of a patch for each audience, or `""` if it sees no change. */
  readonly patches: readonly string[];
  readonly answer?: unknown;
  readonly state: TableState;
  /** The JSON of the `seen` and `ending` to store with a commit's last line, without its braces. */
  readonly mark?: string;
  /** Whether the game's code took long enough for other matches to notice. */
  readonly wasSlow?: boolean;
}

/** A match's options, checked and complete, and what follows from them. Schema 2 has the first three. */
export interface Layout {
  readonly options: unknown;
  /** The game's own names for the seats. */
  readonly names: readonly string[];
  /** Whether the options took long to check. */
  readonly isSlow: boolean;
  readonly teams?: readonly string[];
  /** The options that anyone may know. */
  readonly shown?: Record<string, unknown>;
  /** Whether it starts on ticks, or with a time limit. */
  readonly isTimed?: boolean;
}

export interface CheckedSetup {
  readonly layout: Layout;
  readonly clock: TimeControl | null;
}

/** What a worker is started with. */
export interface WorkerData {
  /** A name, if there is a loader. */
  readonly module: FixedModule | string;
  readonly loader: string | undefined;
  /** Shared memory, which the node can read while the worker is stuck. */
  readonly counters: Int32Array;
}

/** The counter, after that of progress, with the id of the job in hand, or else 0. */
export const CURRENT_JOB = 1;

/**
 * A batch is answered with the JSON of its replies, and then a line for each verdict's mark and
 * patches. Those are JSON already, and to quote and unquote them took as long as to make them.
 */
export type Reply = [
  id: number,
  kind: "ok" | "refused" | "failed",
  value: unknown,
  patches?: number,
];
