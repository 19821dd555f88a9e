import type { GameTypes, Rng, Secrets } from "../contract";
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
  /** What is secret, in place of what the ruleset says. */
  secrets?: Secrets<T> | "none";
  /** Makes two games that differ only in a secret from their starts, such as one in the options. */
  twins?(rng: Rng): Twins<T>;
}
