import type { GameTypes, Rng, Seat } from "../contract";
import type { Twins } from "./twins";

/** How hard {@link checkRuleset} tries, and on what. */
export interface CheckSettings<T extends GameTypes> {
  /** How many random games to play; 20 by default. */
  games?: number;
  /** Fixes the whole run. The default is fixed too, so a test never flickers. */
  seed?: string | number;
  /** The games' options, or a function that picks them for each game. */
  options?: T["setup"] | ((rng: Rng) => T["setup"]);
  /** A random game that is longer than this does not end; 20,000 by default. */
  maxSteps?: number;
  /** What is secret, for a leak test at every point of a game that does not trust the views. */
  secrets?: Secrets<T>;
  /** Makes two games that differ only in a secret from their starts, such as one in the options. */
  twins?(rng: Rng): Twins<T>;
}

/**
 * What is secret in a game, at every point of it. All of its chance is, except what `mayKnow` and
 * `reveals` let a seat learn. The end of the game lets everything out.
 *
 * Wherever a step draws on chance or has a hidden action, the kit makes twin games by changing one
 * draw or that action. It plays the rest of the game on both, for up to 300 steps. A seat drops out
 * of the comparison once its `mayKnow` or a revealing event differs, since it then knows by right.
 */
export interface Secrets<T extends GameTypes> {
  /**
   * The part of a view in which chance or a secret choice may show, such as the seat's own hand and
   * the cards that lie face up. By default none. `null` is a spectator.
   */
  mayKnow?(view: T["view"], seat: Seat | null): unknown;
  /** Whether this event lets a secret out to whoever hears it, as a showdown or a public roll does. */
  reveals?(event: T["event"]): boolean;
  /** Whether the seat with this view takes this action in secret, as in a sealed bid. By default never. */
  isHidden?(action: T["action"], view: T["view"]): boolean;
}
