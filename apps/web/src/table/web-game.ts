import type { GameId } from "@games/common/catalogue";
import type { GameTypes, Ruleset } from "@games/core";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { OptionsForm } from "../setup/entries";
import type { Table } from "./table";

/** What a game's playing screen gets. It is drawn again after each change at the table. */
export interface PlayProps<T extends GameTypes> {
  table: Table<T>;
  /** The outcome and the ways to play again, once the game is over. */
  result: ComponentChildren;
}

/** All that is particular to one game. Saving, sharing, replays and the setup are built on it. */
export interface WebGame<T extends GameTypes> {
  readonly id: GameId;
  readonly rules: Ruleset<T>;
  /** What to call each seat that a person or a bot can take. */
  readonly seats: readonly string[];
  /** The names in the package's table of bots, weakest first. */
  readonly bots: readonly string[];
  /** How long a replay shows each step, in milliseconds. */
  readonly pace: number;
  /** Whether the record of an unfinished game gives away a secret. */
  hasSecrets(options: T["options"]): boolean;
  /** What to call each side. */
  names(table: Table<T>): string[];
  /** The last step in words, for screen readers and replays. */
  describe(table: Table<T>): string;
  readonly form: OptionsForm<T>;
  /** The rules, for the game with these `options` if there is one. */
  readonly HowToPlay: FunctionComponent<{ options?: T["options"] }>;
  /** The game as a spectator sees it. A replay passes the `last` view of its record too. */
  readonly Position: FunctionComponent<{ table: Table<T>; last?: T["view"] }>;
  /** A `.stage` and a `.panel`. */
  readonly Play: FunctionComponent<PlayProps<T>>;
  /** More buttons for the menu. */
  readonly Menu?: FunctionComponent<{ table: Table<T> | undefined }>;
}
