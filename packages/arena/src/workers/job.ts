// What the main thread and a worker thread say to each other.
import type { GameRecord, GameTypes } from "@games/core";
import type { Launch } from "../bots/launches";
import type { BotContext } from "../bots/process-bot";
import type { Source } from "../load";
import type { Fixture } from "../schedule/schedule";
import type { Plan } from "../settings";
import type { ContestGame, Forfeit } from "../types";

/** What every worker knows of the contest. */
export interface Job
  extends Pick<Plan, "entrants" | "options" | "moveTime" | "startTime" | "retries" | "loader"> {
  /** The game's, as it was at the start. */
  readonly source: Source;
  /** Of the bots from files. */
  readonly launches: readonly Launch[];
  /** Of the records. 2 keeps the first generator, whatever a game's seed. */
  readonly format: 2 | undefined;
  readonly keepsRecords: boolean;
  readonly drawsReplays: boolean;
}

/** Where a thread's games are played. Its game has no ticks: each step waits for every active seat. */
export interface Venue extends Job, BotContext {
  /** Tells the main thread whose code runs next. */
  beat(runner: number, step?: number): void;
}

/** What only the game's own code can tell. */
export interface GameFacts {
  readonly id: string;
  readonly version: number;
  readonly title: string;
  readonly options: object;
  /** From `sidesOf`. */
  readonly sides: readonly number[];
  readonly mayHaveSecrets: boolean;
}

/** The step of a forfeit that falls before the game begins. */
export const SEATING = -1;

export interface Assignment extends Fixture {
  /** Known before the game: the bot cannot start, or took a thread down at that step. */
  readonly knownForfeits: (Forfeit & { readonly step: number })[];
}

/** A game as the scoreboard counts it and the report shows it. */
export interface PlayedGame extends ContestGame {
  /** For each seat, how many moves it made and how long it took over them. */
  readonly effort: readonly (readonly [moves: number, milliseconds: number])[];
  /** From `sidesOf`, where some seats play together. */
  readonly sides?: readonly number[];
  /** By seat; `null` where a forfeit left none. */
  readonly scores: readonly (number | null)[];
  /** The lowest and highest scores that the rules were seen to give, or `null` if they gave none. */
  readonly range: readonly [number, number] | null;
  readonly record?: GameRecord<GameTypes>;
  /** From `drawReplay`. */
  readonly replay?: string;
}

/** Why a bot cannot start. */
export type StartFailure = Omit<Forfeit, "seat">;

export interface Tasks {
  /** Also checks the game's options, and the names of its bots. */
  load(): Promise<GameFacts>;
  /** Starts the bot of that name, and tells why if it could not. */
  check(name: string): Promise<StartFailure | null>;
  /** Plays at least the first game, and the next ones for as long as that is quick. */
  play(assignments: readonly Assignment[]): Promise<PlayedGame[]>;
  close(): Promise<void>;
}

export type Request = readonly [id: number, task: keyof Tasks, argument: unknown];

/** An error loses its class between threads, so a failure travels as a value. */
export type Reply =
  | { readonly type: "done"; readonly id: number; readonly value: unknown }
  | { readonly type: "failed" | "bad-options"; readonly id: number; readonly message: string }
  | { readonly type: "output"; readonly name: string; readonly text: string };
