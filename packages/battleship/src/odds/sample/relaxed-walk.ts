import type { Rng } from "@games/core";
import type { Position } from "../positions";
import { ClaimLines, Footprints } from "./claim-lines";
import type { GroupPlaces, Place } from "./group-places";

const TRIES_A_JUMP = 64;
/** An excursion that has not covered the hits again after so many sweeps is taken back. */
const LONGEST_EXCURSION = 200;
/** The share of sweeps that should leave no hit bare. With more, the hits hold their ships too fast. */
const FITTING_SHARE = 0.3;
/** How far a sweep changes the penalty at first. After so many sweeps it is half that, and so on. */
const TUNING_STEP = 0.03;
const TUNING_SWEEPS = 500;

/** A ship, and where it lies. */
export interface Located {
  readonly group: GroupPlaces;
  at: Place;
}

interface Jumper {
  readonly ship: Located;
  readonly prints: Footprints;
  /** Its place among the group's. The ship itself follows only once the hits are all covered. */
  index: number;
}

/**
 * Quick moves for a fleet with long ships. A line of hits may be one ship, or several that lie across
 * it, and among long ships no single move has the room to turn one into the other. So here ships
 * jump about as if hits could be left bare, at a penalty for each. A walk that is looked at only
 * when all the hits are covered still spends the same time in each layout that fits.
 */
export class RelaxedWalk {
  readonly #jumpers: readonly Jumper[];
  readonly #rng: Rng;
  readonly #lines = new ClaimLines();
  #bareHits = 0;
  /** How much less likely a layout is for each bare hit. */
  #penalty = 2;
  #sweeps = 0;

  /** `fixed` are the ships that have only one place. */
  constructor(ships: readonly Located[], fixed: readonly Position[], rng: Rng) {
    const groups = new Set(ships.map(({ group }) => group));
    const prints = new Map([...groups].map((group) => [group, new Footprints(group.all)]));
    this.#rng = rng;
    this.#jumpers = ships.map((ship) => ({
      ship,
      prints: prints.get(ship.group) as Footprints,
      index: ship.at.index,
    }));
    for (const { prints, index } of this.#jumpers) this.#lines.toggle(prints, index);
    for (const position of fixed) this.#lines.toggle(new Footprints([position]), 0);
  }

  /** Takes the ships from the layout that they are in to another that fits. */
  move(): void {
    this.#catchUp();
    for (let sweeps = 0; sweeps < LONGEST_EXCURSION; sweeps++) {
      this.#sweep();
      this.#tunePenalty();
      if (this.#bareHits > 0) continue;
      for (const { ship, index } of this.#jumpers) ship.at = ship.group.all[index] as Place;
      return;
    }
  }

  /** Other moves, or an excursion that was taken back, may have left the ships elsewhere. */
  #catchUp(): void {
    for (const jumper of this.#jumpers) {
      const { index } = jumper.ship.at;
      if (jumper.index === index) continue;
      this.#lines.toggle(jumper.prints, jumper.index);
      this.#lines.toggle(jumper.prints, index);
      jumper.index = index;
    }
    this.#bareHits = 0;
  }

  /** Forward or backward by chance, so that any excursion is as likely as its reverse. */
  #sweep(): void {
    const jumpers = this.#jumpers;
    const last = jumpers.length - 1;
    const isForward = this.#rng.int(2) === 0;
    for (let turn = 0; turn <= last; turn++)
      this.#jump(jumpers[isForward ? turn : last - turn] as Jumper);
  }

  /** Raises the penalty while too few sweeps end on a fit. It settles as the steps shrink. */
  #tunePenalty(): void {
    const step = TUNING_STEP / (1 + this.#sweeps++ / TUNING_SWEEPS);
    const shortfall = FITTING_SHARE - (this.#bareHits === 0 ? 1 : 0);
    this.#penalty = Math.max(1, this.#penalty * (1 + step * shortfall));
  }

  /** The opposite step would lead back past the same blocked places, so the proposal is symmetric. */
  #jump(jumper: Jumper): void {
    const { prints, index } = jumper;
    const { hitCounts } = jumper.ship.group;
    this.#lines.toggle(prints, index);
    const next = this.#lines.findClear(prints, index, this.#rng.int(prints.count), TRIES_A_JUMP);
    const bared = (hitCounts[index] as number) - (hitCounts[next] as number);
    if (bared <= 0 || this.#accepts(bared)) {
      jumper.index = next;
      this.#bareHits += bared;
    }
    this.#lines.toggle(prints, jumper.index);
  }

  /** The Metropolis rule. It multiplies, since `**` may round differently on another machine. */
  #accepts(bared: number): boolean {
    let roll = this.#rng.float();
    for (let hit = 0; hit < bared; hit++) roll *= this.#penalty;
    return roll < 1;
  }
}
