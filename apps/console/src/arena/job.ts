import { resolve } from "node:path";
import type { ArenaGame, GameRecord, GameTypes, Pairing } from "@games/core";

/** A game or a bot as the user named it: one of ours, or a module. */
export interface Source {
  /** As it was typed, for messages. */
  readonly given: string;
  /** The module's absolute path, or `null` for one of ours. */
  readonly path: string | null;
}

/** Text with a slash or an extension is a path. */
export function toSource(given: string): Source {
  return { given, path: /[\\/]|\.\w+$/.test(given) ? resolve(given) : null };
}

/** What every worker knows of the tournament. */
export interface Job {
  readonly game: Source;
  /** By their names in the table. */
  readonly bots: readonly (readonly [name: string, source: Source])[];
  readonly options: unknown;
  readonly moveTime: number;
  readonly keepsRecords: boolean;
}

export interface Task {
  /** The game to play, or `null` only to load and check the modules. */
  readonly pairing: Pairing | null;
  readonly heartbeat: SharedArrayBuffer;
}

export interface Played {
  readonly game: ArenaGame;
  /** Present if the job keeps records. */
  readonly record?: GameRecord<GameTypes>;
}

/** An error loses its class between threads, so a plain failure travels as a value. */
export type Reply =
  | { readonly type: "ready"; readonly blank: GameRecord<GameTypes> }
  | ({ readonly type: "played" } & Played)
  | { readonly type: "failed"; readonly message: string; readonly isWrongCall: boolean };
