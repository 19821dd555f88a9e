/**
 * The flow of a round: a player calls a volley of shots, they are answered together, and then the
 * same player or the other fires. Extend it for a mode of your own, and hand that to {@link Game}.
 * A mode holds no state, so that the clones of a game can share it.
 */
export abstract class GameMode {
  /** How many shots a player with so many ships afloat calls before any is answered. */
  abstract volleySize(shipsAfloat: number): number;

  /** Whether a player goes on after a volley with so many hits, sinkings included. */
  abstract firesAgain(hits: number): boolean;

  /** The name of its class. */
  toString(): string {
    return this.constructor.name;
  }
}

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

/** One shot each, and another after every hit or sinking. */
export class StreakMode extends TurnsMode {
  /** After a hit or a sinking. */
  override firesAgain(hits: number): boolean {
    return hits > 0;
  }
}

/** One shot for each own ship afloat, all answered together. */
export class SalvoMode extends TurnsMode {
  /** One shot for each ship. */
  override volleySize(shipsAfloat: number): number {
    return shipsAfloat;
  }
}
