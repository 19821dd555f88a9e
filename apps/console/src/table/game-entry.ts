import type { GameDefinition, GameTypes } from "@games/core";
import type { Command, OptionValues } from "commander";
import type { Emblem } from "../ui/emblems";
import type { Ui } from "../ui/ui";
import type { GameApp } from "./game-app";

/** A game that the console can play: one of its own, or a user's module. */
export interface Playable<T extends GameTypes = GameTypes> {
  readonly game: GameDefinition<T>;
  /** The path of a user's module, as it was given. */
  readonly module?: string;
  /** Why a bot is not there, for those that the game has only sometimes. */
  readonly absentBots?: Readonly<Record<string, string>>;
  /** Loads the screens, which other commands need not pay for. */
  open(ui: Ui): Promise<GameApp<T>>;
}

/** All that the console needs to offer a game of its own. */
export interface GameEntry<T extends GameTypes = GameTypes> extends Playable<T> {
  /** For the command's help. */
  readonly examples: readonly string[];
  /** For the main menu. */
  readonly emblem: Emblem;
  /** Slow functions that the screens call in a worker, by name. */
  readonly analyses?: Readonly<Record<string, (...args: never[]) => unknown>>;
  /** Adds the flags that are the game's own. */
  addFlags(command: Command): void;
  /** The game's options, by those flags. */
  optionsOf(flags: OptionValues): T["setup"];
  /** Adds any further commands. */
  addCommands?(program: Command): void;
}
