import type { Rng } from "@games/core";
import { Clearance } from "../../board/clearance";
import { blankSquares, type Evidence } from "../evidence";
import type { Position } from "../positions";
import type { GroupPlaces, Place } from "./group-places";
import { type Located, RelaxedWalk } from "./relaxed-walk";

/**
 * A ship this long has few places, which change with every move of another. Crediting them all
 * then saves little noise, and several quick jumps in the same time do better.
 */
const LONG_SHIP = 8;
const JUMPS_A_ROUND = 8;

/** A ship that has a choice of places. */
interface Ship extends Located {
  /** Where the move that is being tried has put it, if anywhere. */
  trial: Place | null;
  /** Whether the current pass over the lifted ships has dealt with it. */
  laid: boolean;
}

const isLong = ({ group }: Ship): boolean => group.length >= LONG_SHIP;

/**
 * A random walk through the layouts that fit the evidence, which in the long run spends the same
 * time in each. In a round, each ship in turn moves to any place that the others leave it (Gibbs
 * sampling). That cannot change which ship lies on a hit, so other moves lift a few ships and lay
 * them down again, first over the hits that they bared. For those, the Metropolis-Hastings rule
 * makes up for the number of choices that there were.
 */
export class LayoutWalk {
  readonly #evidence: Evidence;
  readonly #groups: readonly GroupPlaces[];
  readonly #rng: Rng;
  readonly #clearance: Clearance;
  /** A move shuffles those that it lifts to the front. */
  readonly #ships: Ship[] = [];
  /** The ships that have only one place. */
  readonly #fixed: Position[] = [];
  /** For each hit, the last pass that covered it. */
  readonly #coveredIn: Float64Array;
  /** The hits that are not under a fixed ship. */
  readonly #openHits: readonly number[];
  readonly #relaxed: RelaxedWalk | null;
  #pass = 0;

  /** `groups` are the evidence's, and `layout` has a position for each ship, group by group. */
  constructor(
    evidence: Evidence,
    groups: readonly GroupPlaces[],
    layout: readonly Position[],
    rng: Rng,
  ) {
    this.#evidence = evidence;
    this.#groups = groups;
    this.#rng = rng;
    this.#clearance = new Clearance(evidence.options);
    this.#coveredIn = blankSquares(evidence.options);
    const waiting = [...layout];
    for (const [index, { size, positions }] of evidence.groups.entries()) {
      const group = groups[index] as GroupPlaces;
      for (const position of waiting.splice(0, size)) {
        const { placement } = position;
        this.#clearance.toggle(placement, group.length);
        if (positions.length === 1) this.#fixed.push(position);
        else this.#ships.push({ group, at: group.at(placement), trial: null, laid: true });
      }
    }
    this.#relaxed = this.#ships.some(isLong)
      ? new RelaxedWalk(this.#ships, this.#fixed, rng)
      : null;
    this.#openHits = this.#ships.flatMap(({ at }) => at.hits);
  }

  /** Makes so many rounds of moves, and gives the share of that time with a ship on each square. */
  sample(rounds: number): Float64Array {
    const ships = this.#ships;
    const hits = this.#openHits;
    // Long ships seldom find room in such a move, and change hits in the relaxed walk instead.
    const shortShips = ships.filter((ship) => !isLong(ship)).length;
    const movesOnHits = hits.length > 0 ? Math.max(1, shortShips) : 0;
    for (let round = 0; round < rounds && ships.length > 0; round++) {
      if (this.#relaxed) this.#jumpAbout(this.#relaxed);
      for (const ship of ships) {
        if (!isLong(ship)) ship.at = ship.group.resample(ship.at, 1, this.#clearance, this.#rng);
      }
      this.#regroup();
      for (let move = 0; move < movesOnHits; move++)
        this.#regroup(hits[this.#rng.int(hits.length)]);
    }
    const time = blankSquares(this.#evidence.options);
    for (const group of this.#groups) group.collect(time);
    for (const square of this.#fixed.flatMap(({ cells }) => cells)) time[square] = rounds;
    return time.map((spent) => spent / rounds);
  }

  /** Moves all the ships several times, and credits the long ones' places. */
  #jumpAbout(walk: RelaxedWalk): void {
    const ships = this.#ships;
    for (const { at, group } of ships) this.#clearance.toggle(at.placement, group.length);
    for (let jump = 0; jump < JUMPS_A_ROUND; jump++) {
      walk.move();
      for (const ship of ships) if (isLong(ship)) ship.group.credit(ship.at, 1 / JUMPS_A_ROUND);
    }
    for (const { at, group } of ships) this.#clearance.toggle(at.placement, group.length);
  }

  /**
   * Lifts random ships, the first being the one on `hit` if that is given. One of them lies on
   * that hit afterwards too, so the move back would pick the same ships with the same chance.
   */
  #regroup(hit?: number): void {
    const ships = this.#ships;
    // One to three ships as a rule, and any number now and then.
    const wanted = this.#rng.int(2) + Math.clz32(this.#rng.int(2 ** 30)) - 1;
    const lifted = Math.min(ships.length, wanted);
    for (let index = 0; index < lifted; index++) {
      const other =
        index === 0 && hit !== undefined
          ? ships.findIndex(({ at }) => at.hits.includes(hit))
          : index + this.#rng.int(ships.length - index);
      const ship = ships[other] as Ship;
      ships[other] = ships[index] as Ship;
      ships[index] = ship;
      ship.trial = null;
      ship.laid = false;
      this.#clearance.toggle(ship.at.placement, ship.group.length);
    }
    const choices = this.#lay(lifted, false);
    if (choices > 0) {
      for (let index = 0; index < lifted; index++) (ships[index] as Ship).laid = false;
      if (this.#rng.float() * this.#lay(lifted, true) < choices) {
        for (let index = 0; index < lifted; index++) {
          const ship = ships[index] as Ship;
          ship.at = ship.trial as Place;
        }
        return;
      }
    }
    for (let index = 0; index < lifted; index++) {
      const { trial, at, group } = ships[index] as Ship;
      if (trial) this.#clearance.toggle(trial.placement, group.length);
      this.#clearance.toggle(at.placement, group.length);
    }
  }

  /**
   * Lays the lifted ships down at random, or retraces how they could have come to where they were.
   * Gives the product of the numbers of choices, or 0 if the ships clash or leave a hit bare.
   */
  #lay(lifted: number, retrace: boolean): number {
    const ships = this.#ships;
    let product = 1;
    this.#pass++;
    for (let hit = this.#firstBareHit(lifted); hit >= 0; hit = this.#firstBareHit(lifted)) {
      let choices = 0;
      for (let index = 0; index < lifted; index++) {
        const { laid, group } = ships[index] as Ship;
        if (!laid) choices += group.over(hit).length;
      }
      if (choices === 0) return 0;
      product *= choices;
      let pick = retrace ? 0 : this.#rng.int(choices);
      for (let index = 0; ; index++) {
        const ship = ships[index] as Ship;
        if (ship.laid) continue;
        const places = ship.group.over(hit);
        if (retrace ? ship.at.hits.includes(hit) : pick < places.length) {
          if (!this.#put(ship, retrace ? ship.at : (places[pick] as Place), retrace)) return 0;
          break;
        }
        pick -= places.length;
      }
    }
    for (let index = 0; index < lifted; index++) {
      const ship = ships[index] as Ship;
      if (ship.laid) continue;
      const { unhit } = ship.group;
      product *= unhit.length;
      if (retrace) continue;
      if (product === 0 || !this.#put(ship, unhit[this.#rng.int(unhit.length)] as Place, false))
        return 0;
    }
    return product;
  }

  #put(ship: Ship, place: Place, retrace: boolean): boolean {
    if (!retrace) {
      if (!this.#clearance.isClear(place.placement, ship.group.length)) return false;
      this.#clearance.toggle(place.placement, ship.group.length);
      ship.trial = place;
    }
    ship.laid = true;
    for (const hit of place.hits) this.#coveredIn[hit] = this.#pass;
    return true;
  }

  #firstBareHit(lifted: number): number {
    let first = -1;
    for (let index = 0; index < lifted; index++) {
      for (const hit of (this.#ships[index] as Ship).at.hits) {
        if (this.#coveredIn[hit] !== this.#pass && (first < 0 || hit < first)) first = hit;
      }
    }
    return first;
  }
}
