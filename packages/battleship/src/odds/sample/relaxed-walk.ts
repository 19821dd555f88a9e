import type { Rng } from "@games/core";
import type { Claims, Located, Place } from "./group-places";

const TRIES_A_JUMP = 64;
/** An excursion that has not covered the hits again after so many sweeps has failed. */
const LONGEST_EXCURSION = 200;
/** The share of sweeps that should leave no hit bare. With more, the hits hold their ships too fast. */
const FITTING_SHARE = 0.3;
/** How far a sweep changes the penalty at first. After so many sweeps it is half that, and so on. */
const TUNING_STEP = 0.03;
const TUNING_SWEEPS = 500;

/** A ship that has a choice of places. */
export interface Walker extends Located {
  /** Where the move that is being tried has put it. Between moves, that is where it lies. */
  trial: Place;
}

/**
 * Quick moves for a fleet with long ships. A line of hits may be one ship, or several that lie across
 * it, and among long ships no single move has the room to turn one into the other. So here ships
 * jump about as if hits could be left bare, at a penalty for each. A walk that is looked at only
 * when all the hits are covered still spends the same time in each layout that fits.
 */
export class RelaxedWalk {
  readonly #rng: Rng;
  /** How much less likely a layout is for each bare hit. */
  #penalty = 2;
  #sweeps = 0;

  constructor(rng: Rng) {
    this.#rng = rng;
  }

  /** Moves the ships' trial places about until they cover the hits again, and says whether they did. */
  tryExcursion(ships: readonly Walker[], claims: Claims): boolean {
    const last = ships.length - 1;
    for (let sweeps = 0, bareHits = 0; sweeps < LONGEST_EXCURSION; sweeps++) {
      // Forward or backward by chance, so that any excursion is as likely as its reverse.
      const isForward = this.#rng.int(2) === 0;
      for (let turn = 0; turn <= last; turn++) {
        bareHits += this.#jump(ships[isForward ? turn : last - turn] as Walker, claims);
      }
      // The penalty rises while too few sweeps end on a fit, and settles as the steps shrink.
      const step = TUNING_STEP / (1 + this.#sweeps++ / TUNING_SWEEPS);
      const shortfall = FITTING_SHARE - (bareHits === 0 ? 1 : 0);
      this.#penalty = Math.max(1, this.#penalty * (1 + step * shortfall));
      if (bareHits === 0) return true;
    }
    return false;
  }

  /** Gives how many more hits it left bare. */
  #jump(ship: Walker, claims: Claims): number {
    const { group, trial: from } = ship;
    const { hitCounts } = group;
    group.toggle(claims, from);
    const next = group.nextClear(claims, from, this.#rng.int(group.all.length), TRIES_A_JUMP);
    const bared = (hitCounts[from] as number) - (hitCounts[next] as number);
    const isTaken = bared <= 0 || this.#accepts(bared);
    if (isTaken) ship.trial = next;
    group.toggle(claims, ship.trial);
    return isTaken ? bared : 0;
  }

  /** The Metropolis rule. It multiplies, since `**` may round differently on another machine. */
  #accepts(bared: number): boolean {
    let roll = this.#rng.float();
    for (let hit = 0; hit < bared; hit++) roll *= this.#penalty;
    return roll < 1;
  }
}
