import type { GameRecord, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import type { Layout, Ui } from "../ui/ui";
import type { Lineup } from "./lineup";
import type { Stage } from "./stage";
import type { Narrator, Story } from "./story";

/** How a game looks and is played. Only `layouts` and `stepMs` are needed to watch or replay it. */
export interface GameScreens<T extends GameTypes> extends Narrator<T> {
  /** How long a step stays on the screen for someone who watches. */
  readonly stepMs: number;
  /** What to call the seats, if not as the game does. */
  readonly seatNames?: readonly string[];
  /** The game as a spectator sees it. */
  layouts(story: Story<T>): Iterable<Layout>;
  /** The result as it stays in the terminal, if that is not one of the layouts. */
  summary?(story: Story<T>, ui: Ui): string[];
  /** Plays to the end, with a person in at least one seat. */
  play?(stage: Stage<T>): Promise<void>;
  /** The least milliseconds that a bot's turn takes, so that a person can follow it. */
  botDelay?(observation: Observation<T>): number;
  /** What follows a game that has just finished on this machine. */
  afterGame?(played: Played<T>): Promise<void>;
  /** A verdict on the step about to be played, for a replay. */
  judge?(view: T["view"], actions: readonly T["action"][], signal?: AbortSignal): Promise<string>;
}

/** A finished game. */
export interface Played<T extends GameTypes> {
  readonly story: Story<T>;
  readonly lineup: Lineup;
  readonly record: GameRecord<T>;
  /** Whether its chance was new, fixed by `--seed`, or in a save that anyone could have read. */
  readonly origin: "new" | "seed" | "save";
}
