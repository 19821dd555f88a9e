import type { GameDefinition, GameTypes, Seat } from "@games/core";
import type { Connection, Observation } from "@games/table";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { OptionsForm } from "../setup/entries";

/** A connection that has a seat. */
export interface Person<T extends GameTypes> {
  readonly seat: Seat;
  readonly connection: Connection<T>;
}

/** What sets a game apart from one that was played through unaided. High scores go by it. */
export interface Marks {
  /** It went on from a replay. */
  readonly takenOver: boolean;
  readonly chosenSeed: boolean;
  /** The seats that have seen a hint or the odds. */
  readonly hinted: readonly Seat[];
}

/** What a screen may do only to a game on this machine. */
export interface LocalPowers {
  readonly marks: Marks;
  /** The seed, once the game is over and it is no secret. */
  readonly seed: string | undefined;
  /** What a bot threw. Play waits until the player asks it again. */
  readonly failure: { readonly error: unknown } | null;
  /** Marks that the seat has had help. */
  noteHint(seat: Seat): void;
  /** Goes back to the position after so many steps. */
  undo(to: number): void;
  pause(): void;
  /** Goes on, after a countdown of so many milliseconds. */
  resume(after?: number): void;
  /** Plays the next step that waits for no person, paused or not. */
  advance(): Promise<void>;
  /** Plays all the rest of a game in which nobody acts. */
  finish(): Promise<void>;
}

/** What a game's playing screen gets, locally and online. It is drawn again after each change. */
export interface PlayProps<T extends GameTypes> {
  /** The people at this screen, in seat order. There are none if it only watches. */
  people: readonly Person<T>[];
  /** What everyone at this screen may see: a lone person's connection, or else a spectator's. */
  shared: Connection<T>;
  /** Missing online. Hints and odds are offered only with it. */
  local?: LocalPowers;
  /** Only online. Gives the milliseconds to the server and back. */
  lag?(): number;
  /** Only online. The buttons for offers and resigning, for a screen that `showsTools`. */
  tools?: ComponentChildren;
  /** The outcome and the ways to play again, once the game is over. */
  result: ComponentChildren;
}

/** What a replay draws. */
export interface PositionProps<T extends GameTypes> {
  /** A spectator's. */
  observation: Observation<T>;
  /** The record's last view. */
  last?: T["view"];
  /** Whether to show it from the second seat's side. */
  isFlipped?: boolean;
}

/** A game's definition, with its screens. Saving, sharing, replays and the setup are built on it. */
export interface WebGame<T extends GameTypes> extends GameDefinition<T> {
  readonly title: string;
  /** What to call each seat that a person or a bot can take. */
  readonly seats: readonly string[];
  /** How long a replay shows each step, in milliseconds. */
  readonly pace: number;
  /** Starts the worker in which the bots think. */
  startBots?(): Worker;
  /** The least milliseconds that a bot's turn takes, so that the eye can follow. */
  botDelay?(observation: Observation<T>): number;
  /** Whether a local game stays paused when its page opens, until its screen resumes it. */
  opensPaused?(observation: Observation<T>): boolean;
  /** The last step in words, where the definition's would leave some steps untold. */
  describe?(observation: Observation<T>): string;
  /** The variant that these options make, in a few words under the title. */
  nameVariant?(options: T["options"]): string;
  /** The options as far as a view shows them, which is all that is known of them online. */
  optionsOf?(view: T["view"]): T["options"];
  /** The view to show while an action is on its way to the server. */
  foresee?(view: T["view"], action: T["action"]): T["view"];
  readonly form: OptionsForm<T>;
  /** The rules, for the game with these `options` if there is one. */
  readonly HowToPlay?: FunctionComponent<{ options?: T["options"] }>;
  readonly Position: FunctionComponent<PositionProps<T>>;
  /** Whether a `Position` can be seen from either side. */
  readonly canFlip?: boolean;
  /** A `.stage` and a `.panel`. */
  readonly Play: FunctionComponent<PlayProps<T>>;
  /** Whether `Play` has a place for the online `tools`. Otherwise they go in the menu. */
  readonly showsTools?: boolean;
  /** More buttons for the menu. */
  readonly Menu?: FunctionComponent<{ options?: T["options"] }>;
}

/** The person at this screen whose turn it is, if any. */
export function personToMove<T extends GameTypes>(
  people: readonly Person<T>[],
): Person<T> | undefined {
  return people.find(({ seat, connection }) => connection.observation.waitingFor.includes(seat));
}
