// What the main thread and a worker thread say to each other.
import type { GameRecord, GameTypes } from "@games/core";
import type { Launch } from "../bots/launches";
import type { BotLimits } from "../bots/process-bot";
import type { Source } from "../load";
import type { Entrant } from "../schedule/entrants";
import type { Fixture } from "../schedule/schedule";
import type { ContestGame, Forfeit } from "../types";

/** What every worker knows of the contest. */
export interface Job extends BotLimits {
  /** As it was at the start, as are the bots from files. */
  readonly game: Source;
  /** By each bot's path, as it was given. */
  readonly launches: Readonly<Record<string, Launch>>;
  /** The caller's, if it reads the policies. */
  readonly loader: string | undefined;
  /** Of the records. 2 keeps the first generator, whatever a game's seed. */
  readonly format: 2 | undefined;
  readonly entrants: readonly Entrant[];
  readonly options: object | undefined;
  readonly keepsRecords: boolean;
  readonly drawsReplays: boolean;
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

/** A forfeit that is known before the game: the bot cannot start, or took a thread down there. */
export interface KnownForfeit extends Forfeit {
  readonly step: number;
}

export interface Assignment extends Fixture {
  readonly knownForfeits: KnownForfeit[];
}

/** A game as the scoreboard counts it and the report shows it. */
export interface PlayedGame extends ContestGame, Scoring {
  /** For each seat, how many moves it made and how long it took over them. */
  readonly effort: readonly (readonly [moves: number, milliseconds: number])[];
  /** From `sidesOf`, where some seats play together. */
  readonly sides?: readonly number[];
  readonly record?: GameRecord<GameTypes>;
  /** From `drawReplay`. */
  readonly replay?: string;
}

export interface Scoring {
  /** By seat; `null` where a forfeit left none. */
  readonly scores: readonly (number | null)[];
  /** The lowest and highest scores that the rules were seen to give, or `null` if they gave none. */
  readonly range: readonly [number, number] | null;
}

/** Why a bot cannot start. */
export type StartFailure = Omit<Forfeit, "seat">;

export interface Tasks {
  load(): Promise<GameFacts>;
  check(entrant: Entrant): Promise<StartFailure | null>;
  /** Plays at least the first game, and the next ones for as long as that is quick. */
  play(assignments: readonly Assignment[]): Promise<PlayedGame[]>;
  close(): Promise<void>;
}

export interface Request {
  readonly id: number;
  readonly task: keyof Tasks;
  readonly argument: unknown;
}

/** An error loses its class between threads, so a failure travels as a value. */
export type Reply =
  | { readonly type: "done"; readonly id: number; readonly value: unknown }
  | { readonly type: "failed" | "bad-options"; readonly id: number; readonly message: string }
  | { readonly type: "output"; readonly name: string; readonly text: string };
