import type { Rng } from "@games/core";
import { Clearance } from "../board/clearance";
import type { Berth } from "./berths";
import { blankSquares, type Evidence } from "./evidence";

const DRIFT_TRIES = 10;

/** A berth, with the hits that it covers and the number of rounds for which a ship has lain in it. */
interface Stop {
  readonly berth: Berth;
  readonly hits: readonly number[];
  stay: number;
}

interface Rover {
  readonly length: number;
  /** Its stops that cover no hit. */
  readonly clear: readonly Stop[];
  /** Its stops that cover each square, if that is a hit. */
  readonly over: readonly (readonly Stop[])[];
  at: Stop;
  /** Where the move that is being tried has put it, if anywhere. */
  trial: Stop | null;
  /** Whether the current pass over the lifted ships has dealt with it. */
  laid: boolean;
}

/**
 * A random walk through the layouts that fit the evidence, which in the long run spends the same
 * time in each. A move lifts a few ships and lays them down again, first over the hits that they
 * bared. The Metropolis-Hastings rule makes up for the number of choices that there were.
 */
export class LayoutWalk {
  readonly #evidence: Evidence;
  readonly #rng: Rng;
  readonly #clearance: Clearance;
  readonly #stops: Stop[] = [];
  /** The ships that have a choice. A move shuffles those that it lifts to the front. */
  readonly #rovers: Rover[] = [];
  readonly #moored: Berth[] = [];
  /** For each hit, the last pass that covered it. */
  readonly #coveredIn: Float64Array;
  /** The hits that are not under a moored ship. */
  readonly #openHits: readonly number[];
  #pass = 0;

  /** `layout` has a berth for each ship, squadron by squadron. */
  constructor(evidence: Evidence, layout: readonly Berth[], rng: Rng) {
    this.#evidence = evidence;
    this.#rng = rng;
    this.#clearance = new Clearance(evidence.options);
    this.#coveredIn = blankSquares(evidence.options);
    const isHit = new Set(evidence.hits);
    const waiting = [...layout];
    for (const { size, berths } of evidence.squadrons) {
      const stops = berths.map((berth) => {
        return { berth, hits: berth.cells.filter((cell) => isHit.has(cell)), stay: 0 };
      });
      const clear = stops.filter(({ hits }) => hits.length === 0);
      const over = Array.from(this.#coveredIn, (): Stop[] => []);
      for (const stop of stops) for (const hit of stop.hits) over[hit]?.push(stop);
      this.#stops.push(...stops);
      for (const berth of waiting.splice(0, size)) {
        const { length } = berth.cells;
        const at = stops[berths.indexOf(berth)] as Stop;
        this.#clearance.toggle(berth.placement, length);
        if (berths.length === 1) this.#moored.push(berth);
        else this.#rovers.push({ length, clear, over, at, trial: null, laid: true });
      }
    }
    this.#openHits = this.#rovers.flatMap(({ at }) => at.hits);
  }

  /** Makes so many rounds of moves, and gives the share of them that ended with a ship on each square. */
  walk(rounds: number): Float64Array {
    const rovers = this.#rovers;
    const hits = this.#openHits;
    const movesOnHits = hits.length > 0 ? rovers.length : 0;
    for (let round = 0; round < rounds && rovers.length > 0; round++) {
      for (const rover of rovers) if (rover.at.hits.length === 0) this.#drift(rover);
      this.#regroup();
      // Which ship lies on a hit is the slowest thing to change, so most moves try for that.
      for (let move = 0; move < movesOnHits; move++) {
        this.#regroup(hits[this.#rng.int(hits.length)]);
      }
      for (const { at } of rovers) at.stay++;
    }
    const shares = blankSquares(this.#evidence.options);
    for (const { cells } of this.#moored) for (const cell of cells) shares[cell] = rounds;
    for (const stop of this.#stops) {
      for (const cell of stop.berth.cells) (shares[cell] as number) += stop.stay;
      stop.stay = 0;
    }
    return shares.map((stay) => stay / rounds);
  }

  /** The quick move, for a ship on no hit: to the first of a few random stops that is clear. */
  #drift(rover: Rover): void {
    const { clear, length } = rover;
    this.#clearance.toggle(rover.at.berth.placement, length);
    for (let tries = 0; tries < DRIFT_TRIES; tries++) {
      const stop = clear[this.#rng.int(clear.length)] as Stop;
      if (!this.#clearance.isClear(stop.berth.placement, length)) continue;
      rover.at = stop;
      break;
    }
    this.#clearance.toggle(rover.at.berth.placement, length);
  }

  /**
   * Lifts random ships, the first being the one on `hit` if that is given. One of them lies on
   * that hit afterwards too, so the move back would pick the same ships with the same chance.
   */
  #regroup(hit?: number): void {
    const rovers = this.#rovers;
    // One to three ships as a rule, and any number now and then.
    const wanted = this.#rng.int(2) + Math.clz32(this.#rng.int(2 ** 30)) - 1;
    const lifted = Math.min(rovers.length, wanted);
    for (let index = 0; index < lifted; index++) {
      const other =
        index === 0 && hit !== undefined
          ? rovers.findIndex(({ at }) => at.hits.includes(hit))
          : index + this.#rng.int(rovers.length - index);
      const rover = rovers[other] as Rover;
      rovers[other] = rovers[index] as Rover;
      rovers[index] = rover;
      rover.trial = null;
      rover.laid = false;
      this.#clearance.toggle(rover.at.berth.placement, rover.length);
    }
    const choices = this.#lay(lifted, false);
    if (choices > 0) {
      for (let index = 0; index < lifted; index++) (rovers[index] as Rover).laid = false;
      if (this.#rng.float() * this.#lay(lifted, true) < choices) {
        for (let index = 0; index < lifted; index++) {
          const rover = rovers[index] as Rover;
          rover.at = rover.trial as Stop;
        }
        return;
      }
    }
    for (let index = 0; index < lifted; index++) {
      const { trial, at, length } = rovers[index] as Rover;
      if (trial) this.#clearance.toggle(trial.berth.placement, length);
      this.#clearance.toggle(at.berth.placement, length);
    }
  }

  /**
   * Lays the lifted ships down at random, or retraces how they could have come to where they were.
   * Gives the product of the numbers of choices, or 0 if the ships clash or leave a hit bare.
   */
  #lay(lifted: number, retrace: boolean): number {
    const rovers = this.#rovers;
    let product = 1;
    this.#pass++;
    for (let hit = this.#firstBareHit(lifted); hit >= 0; hit = this.#firstBareHit(lifted)) {
      let choices = 0;
      for (let index = 0; index < lifted; index++) {
        const { laid, over } = rovers[index] as Rover;
        if (!laid) choices += (over[hit] as Stop[]).length;
      }
      if (choices === 0) return 0;
      product *= choices;
      let pick = retrace ? 0 : this.#rng.int(choices);
      for (let index = 0; ; index++) {
        const rover = rovers[index] as Rover;
        if (rover.laid) continue;
        const stops = rover.over[hit] as Stop[];
        if (retrace ? rover.at.hits.includes(hit) : pick < stops.length) {
          if (!this.#put(rover, retrace ? rover.at : (stops[pick] as Stop), retrace)) return 0;
          break;
        }
        pick -= stops.length;
      }
    }
    for (let index = 0; index < lifted; index++) {
      const rover = rovers[index] as Rover;
      if (rover.laid) continue;
      const { clear } = rover;
      product *= clear.length;
      if (retrace) continue;
      if (product === 0 || !this.#put(rover, clear[this.#rng.int(clear.length)] as Stop, false))
        return 0;
    }
    return product;
  }

  #put(rover: Rover, stop: Stop, retrace: boolean): boolean {
    if (!retrace) {
      if (!this.#clearance.isClear(stop.berth.placement, rover.length)) return false;
      this.#clearance.toggle(stop.berth.placement, rover.length);
      rover.trial = stop;
    }
    rover.laid = true;
    for (const hit of stop.hits) this.#coveredIn[hit] = this.#pass;
    return true;
  }

  #firstBareHit(lifted: number): number {
    let first = -1;
    for (let index = 0; index < lifted; index++) {
      for (const hit of (this.#rovers[index] as Rover).at.hits) {
        if (this.#coveredIn[hit] !== this.#pass && (first < 0 || hit < first)) first = hit;
      }
    }
    return first;
  }
}
