import type { GameDefinition, GameTypes } from "@games/core";
import type { Observation } from "@games/table";
import type { FunctionComponent } from "preact";
import type { SiteGame } from "../board";
import type { OptionsForm } from "../setup/entries";
import type { Screens } from "./screens";
// Here, so that it comes before the CSS of any game, which may then override it.
import "./play.css";

/** How long a replay shows each step of a game of turns, in milliseconds. */
export const TURN_PACE = 900;

/** What is said of a game, around its screens. */
export interface Wording<T extends GameTypes = GameTypes> {
  readonly title: string;
  /** The variant that these options make, in a few words under the title. */
  nameVariant?(options: T["options"]): string;
  /** The rules as text, for a game without a `HowToPlay`. */
  readonly instructions?: string;
  /** The rules, for the game with these `options` if there is one. */
  readonly HowToPlay?: FunctionComponent<{ options?: T["options"] }>;
  /** The last step in words, where the definition's would leave some steps untold. */
  describe?(observation: Observation<T>): string;
}

/** How a game runs on this machine. */
interface LocalPlay<T extends GameTypes> {
  /** What to call each seat that a person or a bot can take. */
  readonly seats: readonly string[];
  /** How long a replay shows each step, in milliseconds. */
  readonly pace: number;
  /** The least milliseconds that a bot's turn takes, so that the eye can follow. */
  botDelay(observation: Observation<T>): number;
  /** What it costs to take away the record before the end, where its secrets would help. */
  readonly peekWarning?: string;
  /** Whether the game stays paused when its page opens, until its screen resumes it. */
  opensPaused?(observation: Observation<T>): boolean;
}

/** What online play needs, where a page has only views. */
interface OnlinePlay<T extends GameTypes> {
  /** The options as far as a view shows them. */
  optionsOf?(view: T["view"]): T["options"];
  /** The view to show while an action is on its way to the server. */
  foresee?(view: T["view"], action: T["action"]): T["view"];
}

/** A game with all that its pages need. */
export type WebGame<T extends GameTypes = GameTypes> = SiteGame<T> &
  Wording<T> &
  LocalPlay<T> &
  OnlinePlay<T> &
  Screens<T> & { readonly form: OptionsForm<T> };

/** Adds a form and screens to a definition, and the usual values for whatever is left out. */
export function withScreens<T extends GameTypes>(
  game: GameDefinition<T>,
  parts: Partial<WebGame<T>> & Pick<WebGame<T>, "form" | "Play" | "Position">,
): WebGame<T> {
  const { rules, title = rules.id } = game;
  const usual = rules.parseOptions({});
  const seats = Array.from(
    { length: rules.seats(usual) },
    (_, seat) => game.seatNames?.(usual)[seat] ?? `Player ${seat + 1}`,
  );
  const pace = game.ticks?.interval ?? (game.roundInterval || TURN_PACE);
  return { ...game, title, seats, pace, botDelay: () => 450, ...parts };
}

/** Whether a game came from `withScreens`. */
export function hasScreens(game: SiteGame): game is WebGame {
  return "Play" in game;
}
