import { pick, type Rng } from "@games/core";
import { type GroupPlaces, isBare, LINES, NO_HIT, type Place, type Sampler } from "./group-places";
import { RelaxedWalk, type Walker } from "./relaxed-walk";

/**
 * A ship this long has few places, which change with every move of another. Crediting them all
 * then saves little noise, and several quick jumps in the same time do better.
 */
const LONG_SHIP = 8;
const JUMPS_A_ROUND = 8;
/** The trial place of a ship that is off the board. */
const LIFTED = -1;

/**
 * A random walk through the layouts that fit the evidence, which in the long run spends the same
 * time in each. In a round, each ship in turn moves to any place that the others leave it (Gibbs
 * sampling). That cannot change which ship lies on a hit, so other moves lift a few ships and lay
 * them down again, first over the hits that they bared. For those, the Metropolis-Hastings rule
 * makes up for the number of choices that there were.
 */
export class LayoutWalk implements Sampler {
  readonly #rng: Rng;
  readonly #relaxed: RelaxedWalk;
  readonly #claims = new Int32Array(LINES);
  /** The ships that have only one place. */
  readonly #fixed: readonly Walker[];
  /** The hits that are not under those, in reading order. */
  readonly #hits: readonly number[];
  readonly #ships: Walker[];

  /** `start` has a place for each ship of the fleet. */
  constructor(fleet: readonly GroupPlaces[], start: Place[], hits: readonly number[], rng: Rng) {
    const ships = start.map((at, ship) => ({ group: fleet[ship] as GroupPlaces, at, trial: at }));
    this.#rng = rng;
    this.#relaxed = new RelaxedWalk(rng);
    this.#fixed = ships.filter(({ group }) => group.all.length === 1);
    this.#ships = ships.filter(({ group }) => group.all.length > 1);
    for (const { group, at } of this.#fixed) group.toggle(this.#claims, at);
    this.#hits = hits.filter((hit) => isBare(this.#claims, hit));
    for (const { group, at } of this.#ships) group.toggle(this.#claims, at);
  }

  sample(rounds: number): number {
    const [ships, claims, rng] = [this.#ships, this.#claims, this.#rng];
    const long = ships.filter(({ group }) => group.length >= LONG_SHIP);
    const short = ships.filter(({ group }) => group.length < LONG_SHIP);
    // Long ships seldom find room when they are lifted, and change hits in the relaxed walk instead.
    const movesOnHits = this.#hits.length > 0 ? Math.max(1, short.length) : 0;
    for (let round = 0; round < rounds && ships.length > 0; round++) {
      for (let jump = 0; jump < JUMPS_A_ROUND && long.length > 0; jump++) {
        this.#settle(ships, this.#relaxed.tryExcursion(ships, claims));
        for (const { group, at } of long) group.credit(at, 1 / JUMPS_A_ROUND);
      }
      for (const ship of short) ship.trial = ship.at = ship.group.resample(claims, ship.at, 1, rng);
      this.#regroup(rng.int(ships.length));
      for (let move = 0; move < movesOnHits; move++) {
        // One of the lifted ships lies on the hit afterwards too, so the move back is as likely.
        const hit = pick(this.#hits, rng);
        this.#regroup(
          ships.findIndex(({ group, at }) => group.hitCounts[at] && group.over(hit).includes(at)),
        );
      }
    }
    for (const { group, at } of this.#fixed) group.credit(at, rounds);
    return rounds;
  }

  /** Lifts the ship with this index and some others at random, and tries to lay them down anew. */
  #regroup(first: number): void {
    const [ships, rng] = [this.#ships, this.#rng];
    // One to three ships as a rule, and any number now and then.
    const count = Math.min(ships.length, rng.int(2) + Math.clz32(rng.int(2 ** 30)) - 1);
    const lifted: Walker[] = [];
    for (let index = 0; index < count; index++) {
      const other = index === 0 ? first : index + rng.int(ships.length - index);
      const ship = ships[other] as Walker;
      ships[other] = ships[index] as Walker;
      ships[index] = ship;
      ship.group.toggle(this.#claims, ship.at);
      ship.trial = LIFTED;
      lifted.push(ship);
    }
    const isTaken =
      this.#lay(lifted) && rng.float() * choicesFor(lifted, "at") < choicesFor(lifted, "trial");
    this.#settle(lifted, isTaken);
  }

  /** Lays the ships down at random, first over each bare hit, and says whether they all had room. */
  #lay(lifted: readonly Walker[]): boolean {
    for (const hit of this.#hits) {
      if (isBare(this.#claims, hit) && !this.#cover(hit, lifted)) return false;
    }
    for (const ship of lifted) {
      if (ship.trial !== LIFTED) continue;
      const { unhit } = ship.group;
      if (unhit.length === 0 || !this.#put(ship, pick(unhit, this.#rng))) return false;
    }
    return true;
  }

  /** Tries one of all the ways to put a ship that is still lifted on the hit. */
  #cover(hit: number, lifted: readonly Walker[]): boolean {
    let choices = 0;
    for (const { group, trial } of lifted) if (trial === LIFTED) choices += group.over(hit).length;
    let choice = choices && this.#rng.int(choices);
    for (const ship of lifted) {
      if (ship.trial !== LIFTED) continue;
      const places = ship.group.over(hit);
      if (choice < places.length) return this.#put(ship, places[choice] as Place);
      choice -= places.length;
    }
    return false;
  }

  #put(ship: Walker, place: Place): boolean {
    if (!ship.group.isClear(this.#claims, place)) return false;
    ship.group.toggle(this.#claims, place);
    ship.trial = place;
    return true;
  }

  /** Ends a move: the ships stay in their trial places, or go back. */
  #settle(ships: readonly Walker[], isTaken: boolean): void {
    for (const ship of ships) {
      if (isTaken) ship.at = ship.trial;
      if (ship.at === ship.trial) continue;
      if (ship.trial !== LIFTED) ship.group.toggle(this.#claims, ship.trial);
      ship.group.toggle(this.#claims, ship.at);
      ship.trial = ship.at;
    }
  }
}

/** The product of the numbers of choices that it takes to lay the ships in these places of theirs. */
function choicesFor(ships: readonly Walker[], place: "at" | "trial"): number {
  let product = 1;
  for (const ship of ships) {
    const hit = ship.group.firstHits[ship[place]] as number;
    let choices = hit === NO_HIT ? ship.group.unhit.length : 0;
    for (const other of hit === NO_HIT ? [] : ships) {
      // Those whose hits come later were still lifted then.
      const { firstHits } = other.group;
      if ((firstHits[other[place]] as number) >= hit) choices += other.group.over(hit).length;
    }
    product *= choices;
  }
  return product;
}
