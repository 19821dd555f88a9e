import type { Engine, GameTypes, Rng, Seat } from "../../contract";
import { fingerprint } from "./fingerprint";
import { playOn } from "./playout";

/** The tree seldom grows deeper than this, so later secrets hardly matter to it. */
export const STEPS_WATCHED = 8;

/** What a few random games show of the kind of search that a position needs. */
export class Survey {
  /** Whether some seat sees or hears what a spectator does not. */
  hasSecrets: boolean;
  hasScores = false;
  /** Whether other seats choose at the same time as the one that searches. */
  isSimultaneous = false;
  #watched = 0;

  constructor(hasPrivateEvents: boolean) {
    this.hasSecrets = hasPrivateEvents;
  }

  /** One game may end before any secret arises, so short ones are repeated. */
  get isDone(): boolean {
    return this.#watched >= STEPS_WATCHED || (this.#watched > 0 && this.hasSecrets);
  }

  /** Plays the world at random, for `steps` at most. */
  watch<T extends GameTypes>(world: Engine<T>, seat: Seat, steps: number, rng: Rng): void {
    this.isSimultaneous = world.active.length > 1;
    for (let step = 0; step < steps && !world.outcome; step++, this.#watched++) {
      if (step < STEPS_WATCHED && !this.hasSecrets) this.hasSecrets = showsSecret(world, seat);
      playOn(world, undefined, rng);
    }
    this.hasScores ||= world.outcome?.scores !== undefined;
  }
}

function showsSecret<T extends GameTypes>(world: Engine<T>, seat: Seat): boolean {
  const open = fingerprint(0, world.view(null));
  return [seat, ...world.active].some((one) => fingerprint(0, world.view(one)) !== open);
}
