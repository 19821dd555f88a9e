import type { BotTable, GameDefinition, GameTypes } from "@games/core";
import { botsOf } from "@games/table";
import type { Command, OptionValues } from "commander";
import type { Lineup } from "./play/lineup";
import type { GameScreens } from "./play/screens";
import type { Ui } from "./ui/ui";

/** A picture, 12 by 6. Each letter is a square of that colour in the palette. */
export interface Emblem {
  readonly rows: readonly string[];
  readonly palette: Readonly<Record<string, number>>;
}

/** A game that the command can play. With only `game`, it gets the plain screen and `--options`. */
export interface GameEntry<T extends GameTypes = GameTypes> {
  readonly game: GameDefinition<T>;
  /** What a server hosts, if `game` has more that is only for this machine. */
  readonly served?: GameDefinition<T>;
  /** The path of a user's module, as it was given. */
  readonly module?: string;
  /** Why a bot is not there, for those that the game has only sometimes. */
  readonly absentBots?: Readonly<Record<string, string>>;
  /** Who plays it in the demo. They should be quick, so that it is soon over on any machine. */
  readonly demo?: Lineup;
  /** For the help, by command. `games` is the top one. */
  readonly examples?: Readonly<Record<string, readonly string[]>>;
  /** For the main menu. */
  readonly emblem?: Emblem;
  /** Loads the screens, which other commands need not pay for. */
  open?(ui: Ui): Promise<GameScreens<T>>;
  /** Adds the flags that are the game's own. */
  addFlags?(command: Command): void;
  /** The game's options, by those flags. */
  optionsOf?(flags: OptionValues): T["setup"];
  /** Adds any further commands. */
  addCommands?(program: Command): void;
}

/** The game's own screens, or else the plain ones. */
export async function openScreens(entry: GameEntry, ui: Ui): Promise<GameScreens<GameTypes>> {
  return entry.open?.(ui) ?? (await import("./plain/plain-screens")).plainScreens(entry.game, ui);
}

/** The bots that may take a seat. On the plain screen, so may those that play any game. */
export function botsOfEntry({ game, open }: GameEntry): BotTable<GameTypes> {
  return open ? (game.bots ?? {}) : botsOf(game);
}
