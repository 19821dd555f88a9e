import { GameMode } from "./game-mode";

/** One shot each. */
export class TurnsMode extends GameMode {
  /** One shot. */
  volleySize(_shipsAfloat: number): number {
    return 1;
  }

  /** Never. */
  firesAgain(_hits: number): boolean {
    return false;
  }
}
