import type { GameDefinition, GameRecord, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import { itemsOf, type MenuSetup } from "../ui/menu";
import type { Ui } from "../ui/ui";
import { type GameFlags, HUMAN, type Lineup } from "./lineup";
import type { Stage } from "./stage";
import type { Look, Story } from "./story";

/** How a game looks, is played, and is led to. Its look is enough to watch or replay it. */
export interface GameScreens<T extends GameTypes> extends Look<T> {
  /** What to call the seats, if not as the game does. */
  readonly seatNames?: readonly string[];
  /** Plays to the end, with a person in at least one seat. */
  play?(stage: Stage<T>): Promise<void>;
  /** The least milliseconds that a bot's turn takes, so that a person can follow it. */
  botDelay?(observation: Observation<T>): number;
  /** What follows a game that has just finished on this machine. */
  afterGame?(played: Played<T>): Promise<void>;
  /** A verdict on the step about to be played, for a replay. */
  judge?(view: T["view"], actions: readonly T["action"][], signal?: AbortSignal): Promise<string>;
  /** The whole command, if it does more than seat whom the flags name. */
  main?(launcher: Launcher<T>, options: T["setup"]): Promise<void>;
  /** The game's own menu. It returns when the player goes back. */
  menu?(launcher: Launcher<T>, options: T["setup"]): Promise<void>;
  /** Offers another game at a terminal, after one that the flags started. */
  restart?(launcher: Launcher<T>, played: Played<T>): Promise<void>;
}

/** Where a menu starts games. */
export interface Launcher<T extends GameTypes> {
  readonly ui: Ui;
  readonly flags: GameFlags;
  /** Plays a game to its end, saving as it goes, and leaves the result in the terminal. */
  play(lineup: Lineup, options?: T["setup"]): Promise<Played<T>>;
  /** Likewise, and then holds the last screen until Enter. */
  playAndWait(lineup: Lineup, options?: T["setup"]): Promise<void>;
}

/** A finished game. */
export interface Played<T extends GameTypes> {
  readonly story: Story<T>;
  readonly lineup: Lineup;
  readonly record: GameRecord<T>;
  /** Whether its chance was new, fixed by `--seed`, or in a save that anyone could have read. */
  readonly origin: "new" | "seed" | "save";
}

/** The menu that asks who takes the other seat. */
export function opponentMenu(
  game: GameDefinition<GameTypes>,
  initial = "normal",
): MenuSetup<string> {
  const bots = itemsOf(Object.keys(game.bots ?? {}), game.botSummaries);
  const human = { value: HUMAN, label: "Human", note: "Two people at this keyboard" };
  return { title: `${game.title}: against whom?`, items: [...bots, human], initial };
}
