import type { GameDefinition, GameRecord, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import type { Layout, Ui } from "../ui/ui";
import type { Narrator, Scene } from "./scene";
import type { Seating } from "./seating";
import type { Sitting } from "./sitting";

/** The flags that the game commands share. */
export interface GameFlags {
  /** Who takes each seat, from `p1` to `p9`. */
  readonly [seat: `p${number}`]: string | undefined;
  readonly seed?: string;
  readonly save?: string;
  readonly json?: boolean;
}

/** A game's screens. Only `layouts` and `stepMs` are needed to watch or replay it. */
export interface GameApp<T extends GameTypes> extends Narrator<T> {
  readonly game: GameDefinition<T>;
  /** How long a step stays on the screen for someone who watches. */
  readonly stepMs: number;
  /** What to call the seats, if not as the game does. */
  readonly seatNames?: readonly string[];
  /** The game as a spectator sees it. */
  layouts(scene: Scene<T>): Iterable<Layout>;
  /** The result as it stays in the terminal, if that is not one of the layouts. */
  summary?(scene: Scene<T>, ui: Ui): string[];
  /** The game's command, if it does more than open the menu or seat whom the flags name. */
  main?(launcher: Launcher<T>, options: T["setup"]): Promise<void>;
  /** The game's own menu. It returns when the player goes back. */
  menu?(launcher: Launcher<T>, options: T["setup"]): Promise<void>;
  /** Offers another game at a terminal, after one that the flags started. */
  restart?(launcher: Launcher<T>, played: Played<T>): Promise<void>;
  /** Plays to the end, with a person in at least one seat. */
  play?(sitting: Sitting<T>): Promise<void>;
  /** The least milliseconds that a bot's turn takes, so that a person can follow it. */
  botDelay?(observation: Observation<T>): number;
  /** What follows a game that has just finished on this machine. */
  afterGame?(played: Played<T>): Promise<void>;
  /** A verdict on the step about to be played, for a replay. */
  judge?(view: T["view"], actions: readonly T["action"][], signal?: AbortSignal): Promise<string>;
}

/** Where a menu starts games. */
export interface Launcher<T extends GameTypes> {
  readonly ui: Ui;
  readonly flags: GameFlags;
  /** Plays a game to its end, saving as it goes, and leaves the result in the terminal. */
  play(seating: Seating, options?: T["setup"]): Promise<Played<T>>;
  /** Likewise, and then holds the last screen until Enter. */
  playAndWait(seating: Seating, options?: T["setup"]): Promise<void>;
}

/** A finished game. */
export interface Played<T extends GameTypes> {
  readonly scene: Scene<T>;
  readonly seating: Seating;
  readonly record: GameRecord<T>;
  /** Whether its chance was new, fixed by `--seed`, or in a save that anyone could have read. */
  readonly origin: "new" | "seed" | "save";
}
