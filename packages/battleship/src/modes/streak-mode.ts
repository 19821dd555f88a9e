import { TurnsMode } from "./turns-mode";

/** One shot each, and another after every hit or sinking. */
export class StreakMode extends TurnsMode {
  /** After a hit or a sinking. */
  override firesAgain(hits: number): boolean {
    return hits > 0;
  }
}
