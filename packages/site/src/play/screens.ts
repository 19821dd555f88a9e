import type { GameTypes, Seat } from "@games/core";
import type { Connection, Observation, Sitting } from "@games/table";
import type { ComponentChildren, FunctionComponent } from "preact";

/** What sets a game apart from one that was played through unaided. High scores go by it. */
export interface Marks {
  /** It went on from a replay. */
  readonly takenOver: boolean;
  readonly chosenSeed: boolean;
  /** The seats that have had help. */
  readonly hinted: readonly Seat[];
}

/** What the page adds to the controls of a game on this machine. */
export interface PageControls {
  readonly marks: Marks;
  /** The seed, once the game is over and it is no secret. */
  readonly seed: string | undefined;
  /** Marks that the seat has had help. */
  noteHint(seat: Seat): void;
  /** Plays all the rest of a game in which nobody acts, and draws only its end. */
  finish(): Promise<void>;
}

/** What a game's playing screen gets, locally and online. It is drawn again after each change. */
export interface ScreenProps<T extends GameTypes> {
  sitting: Sitting<T>;
  /** Missing online, as the sitting's `controls` are. */
  page?: PageControls;
  /** Only online. Gives the milliseconds to the server and back. */
  lag?(): number;
  /** Only online. The buttons for offers and resigning, for a screen that `showsTools`. */
  tools?: ComponentChildren;
  /** The outcome and the ways to play again, once the game is over. */
  result: ComponentChildren;
}

/** What a replay draws. */
export interface PositionProps<T extends GameTypes> {
  /** The seat's from which one's own game was played, or else a spectator's. */
  connection: Connection<T>;
  /** The connection's. */
  observation: Observation<T>;
  /** The record's last view. */
  last?: T["view"];
  /** Whether to show it from the second seat's side. */
  isFlipped?: boolean;
}

/** How a game is drawn, in play and in a replay. */
export interface Screens<T extends GameTypes> {
  /** A `.stage` and a `.panel`. */
  readonly Play: FunctionComponent<ScreenProps<T>>;
  /** Whether `Play` has a place for the online `tools`. Otherwise they go in the menu. */
  readonly showsTools?: boolean;
  readonly Position: FunctionComponent<PositionProps<T>>;
  /** Whether a `Position` can be seen from either side. */
  readonly canFlip?: boolean;
  /** More buttons for the menu. */
  readonly Menu?: FunctionComponent<{ options?: T["options"] }>;
}
