import type { GameId } from "@games/common/catalogue";
import type { Bot, GameTypes, Ruleset } from "@games/core";
import type { Layout } from "../ui/ui";
import type { Stage } from "./stage";
import type { Table } from "./table";

/** What the commands need to know of a game, to play, resume, replay and demonstrate it. */
export interface GameApp<T extends GameTypes> {
  readonly id: GameId;
  readonly rules: Ruleset<T>;
  readonly bots: Readonly<Record<string, () => Bot<T>>>;
  /** How long a step stays on the screen for someone who watches. */
  readonly stepMs: number;
  /** Set if steps come too fast to save each: the longest that one may go unsaved. */
  readonly saveWithinMs?: number;
  /** What the seats are called. */
  seatNames(table: Table<T>): readonly string[];
  /** Lines that tell the step just played. */
  narrate(table: Table<T>, events: readonly T["event"][]): string[];
  /** The game as a spectator sees it. */
  layouts(table: Table<T>): Layout[];
  /** The game's own menu. It returns when the player goes back. */
  menu(stage: Stage, options: T["setup"]): Promise<void>;
  /** Offers another game at a terminal, after one that the flags started. */
  restart?(stage: Stage, played: Table<T>): Promise<void>;
  /** Plays to the end, with a person in at least one seat. */
  play?(table: Table<T>): Promise<void>;
  /** The next step of a game between bots, if that is not simply each active bot's choice. */
  botActions?(table: Table<T>): T["action"][];
  /** What follows a game that a person has just finished. */
  afterGame?(table: Table<T>): Promise<void>;
  /** The result as it stays in the terminal, if that is not one of the layouts. */
  summary?(table: Table<T>): string[];
  /** A verdict on the step about to be played, for a replay. */
  judge?(view: T["view"], actions: readonly T["action"][]): string;
}
