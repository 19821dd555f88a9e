import type { GameDefinition, GameTypes, Seat } from "@games/core";
import {
  type BotRequest,
  type Connection,
  describeLogEntry,
  describeOutcome,
  type Observation,
  type Sitting,
} from "@games/table";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { SiteGame } from "../board";
import { defaultsOf, type OptionsForm } from "../setup/entries";
import { WorkerClient } from "../ui/tasks";
// Here, so that it comes before the CSS of any game, which may then override it.
import "./play.css";

/** How long a replay shows each step of a game of turns, in milliseconds. */
export const TURN_PACE = 900;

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
  /** The record's last view. */
  last?: T["view"];
  /** Whether to show it from the second seat's side. */
  isFlipped?: boolean;
}

/** A game with all that its pages need. */
export interface WebGame<T extends GameTypes = GameTypes> extends SiteGame<T> {
  readonly title: string;
  readonly form: OptionsForm<T>;
  /** A `.stage` and a `.panel`. */
  readonly Play: FunctionComponent<ScreenProps<T>>;
  /** Whether `Play` has a place for the online `tools`. Otherwise they go in the menu. */
  readonly showsTools?: boolean;
  readonly Position: FunctionComponent<PositionProps<T>>;
  /** Whether a `Position` can be seen from either side. */
  readonly canFlip?: boolean;
  /** With this, the form shows the `Position` after these steps. */
  readonly preview?: readonly T["action"][];
  /** More buttons for the menu. */
  readonly Menu?: FunctionComponent<{ options?: T["options"] }>;
  /** The variant that these options make, in a few words under the title. */
  nameVariant?(options: T["options"]): string;
  /** The rules, for the game with these `options` if there is one, in place of `instructions`. */
  readonly HowToPlay?: FunctionComponent<{ options?: T["options"] }>;
  /** The last step in words, where the definition's would leave some steps untold. */
  describe?(observation: Observation<T>): string;
  /** What to call each seat that a person or a bot can take. */
  readonly seats: readonly string[];
  /** How long a replay shows each step, in milliseconds. */
  readonly pace: number;
  /** The least milliseconds that a bot's turn takes, so that the eye can follow. */
  botDelay(observation: Observation<T>): number;
  /** Where its bots think, if it has a `startBots`. */
  readonly worker?: WorkerClient<BotRequest<GameTypes>, string>;
  /** What it costs to take away the record before the end, where its secrets would help. */
  readonly peekWarning?: string;
  /** Whether the game stays paused when its page opens, until its screen resumes it. */
  opensPaused?(observation: Observation<T>): boolean;
  /** Online, the options as far as a view shows them. */
  optionsOf?(view: T["view"]): T["options"];
  /** The view to show while an action is on its way to the server. */
  foresee?(view: T["view"], action: T["action"]): T["view"];
}

/** What a page's heading says of a game. A server says as much of one that the site lacks. */
export type Wording = Pick<
  WebGame,
  "title" | "summary" | "instructions" | "nameVariant" | "HowToPlay"
>;

/** Adds a form and screens to a definition, and the usual values for whatever is left out. */
export function withScreens<T extends GameTypes>(
  game: SiteGame<T>,
  parts: Partial<WebGame<T>> & Pick<WebGame<T>, "form" | "Play" | "Position">,
): WebGame<T> {
  const { rules, title = rules.id } = game;
  const usual = defaultsOf(rules);
  const length = usual === null ? (rules.seatRange?.min ?? 2) : rules.seats(usual);
  const names = usual === null ? undefined : game.seatNames?.(usual);
  const seats = Array.from({ length }, (_, seat) => names?.[seat] ?? `Player ${seat + 1}`);
  const pace = game.ticks?.interval ?? (game.roundInterval || TURN_PACE);
  const all = { ...game, title, seats, pace, botDelay: () => 450, ...parts };
  return { ...all, worker: all.startBots && new WorkerClient(all.startBots) };
}

/** Whether a game came from `withScreens`. */
export function hasScreens(game: SiteGame): game is WebGame {
  return "Play" in game;
}

/** Whether an unfinished game's record tells what is hidden. A game that does not say has secrets. */
export function hasSecrets(game: WebGame, options: GameTypes["options"]): boolean {
  return game.hasSecrets?.(options) ?? true;
}

/** The last step's events as sentences, in the definition's words. */
export function describeEvents<T extends GameTypes>(
  game: GameDefinition<T>,
  observation: Observation<T>,
): string {
  if (observation.events.length === 0) return "";
  const lines = describeLogEntry(game, observation, observation);
  return lines.map((line) => (/[.!?]$/.test(line) ? line : `${line}.`)).join(" ");
}

/** The last step in words, for screen readers and replays. */
export function describeLastStep(game: WebGame, observation: Observation<GameTypes>): string {
  return game.describe?.(observation) ?? describeEvents(game, observation);
}

/** The outcome as a sentence, or nothing while the game goes on. */
export function describeEnding(game: WebGame, { outcome, names }: Observation<GameTypes>): string {
  return outcome ? describeOutcome(game, outcome, names) : "";
}
