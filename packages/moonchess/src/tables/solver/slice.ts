import { STAR } from "../../moves/constants";
import { EVERY_SQUARE, lastSquare, SQUARES, sight, squaresOf } from "../../moves/geometry";
import { kindAt, slot } from "../../moves/move-generator";
import { DEFENDER, type Layout } from "../layout";
import { countBefore, subsets } from "../square-sets";

/**
 * Lists each arrangement's Suns, the attacker's and then the defender's. The squares are counted
 * without those of the Moons, so that one list serves every slice.
 */
export function listSuns({ material }: Layout): Int32Array {
  const [attackerSuns, attackerMoons, defenderSuns, defenderMoons] = material;
  const squares = (1 << (SQUARES - attackerMoons - defenderMoons)) - 1;
  return Int32Array.from(
    subsets(squares, attackerSuns).flatMap((attackers) =>
      subsets(squares ^ attackers, defenderSuns).flatMap((defenders) => [attackers, defenders]),
    ),
  );
}

/** One slice of a table, looked at one arrangement at a time. Its sets leave out the Stars. */
export class Slice {
  readonly layout: Layout;
  readonly reach: Int32Array;
  readonly number: number;
  readonly attackerMoons: number;
  readonly moons: number;
  readonly sunList: Int32Array;
  readonly #sunSquares: Uint8Array;
  // The selected arrangement.
  arrangement = 0;
  attackers = 0;
  defenders = 0;
  suns = 0;
  occupied = 0;
  free = 0;

  /** `sunList` is from {@link listSuns}. */
  constructor(layout: Layout, sunList: Int32Array, number: number) {
    const { attackers, defenders } = layout.slices[number] as Layout["slices"][number];
    this.layout = layout;
    this.reach = layout.all.reach;
    this.number = number;
    this.attackerMoons = attackers;
    this.moons = attackers | defenders;
    this.sunList = sunList;
    this.#sunSquares = new Uint8Array(squaresOf(EVERY_SQUARE ^ this.moons));
  }

  select(arrangement: number): void {
    const attackerSuns = this.#spread(this.sunList[2 * arrangement] as number);
    this.arrangement = arrangement;
    this.suns = attackerSuns | this.#spread(this.sunList[2 * arrangement + 1] as number);
    this.occupied = this.suns | this.moons;
    this.free = EVERY_SQUARE ^ this.occupied;
    this.attackers = attackerSuns | this.attackerMoons;
    this.defenders = this.occupied ^ this.attackers;
  }

  /** The place in the slice of the row for the attacker's Star on `star`. */
  indexOf(star: number): number {
    return (Math.imul(this.arrangement, this.layout.rows) + countBefore(this.free, star)) | 0;
  }

  /** Where `side`'s Star reaches `target` from. One side's moves, taken back, are the other's. */
  starOrigins(side: number, target: number, occupied: number): number {
    return (this.reach[slot(side ^ 1, STAR, target)] as number) & sight(target, occupied);
  }

  /** Where the defender's Star reaches any of `targets` from, with the attacker's on `star`. */
  originsOfAny(targets: number, star: number): number {
    const { starSteps } = this.layout.all;
    if (starSteps !== null) return starSteps.of(targets);
    let origins = 0;
    for (let rest = targets; rest !== 0; ) {
      const target = lastSquare(rest);
      rest ^= 1 << target;
      origins |= this.starOrigins(DEFENDER, target, this.occupied | (1 << star));
    }
    return origins;
  }

  /** What the Sun or Moon on `square` attacks, if it is `side`'s. */
  attacks(side: number, square: number, occupied: number): number {
    const range = this.reach[slot(side, kindAt(square, this.suns, this.moons), square)] as number;
    return range & sight(square, occupied);
  }

  /** What all of `side`'s `pieces` attack. */
  allAttacks(side: number, pieces: number, occupied: number): number {
    let attacked = 0;
    for (let rest = pieces; rest !== 0; ) {
      const square = lastSquare(rest);
      rest ^= 1 << square;
      attacked |= this.attacks(side, square, occupied);
    }
    return attacked;
  }

  #spread(listed: number): number {
    let set = 0;
    for (let rest = listed; rest !== 0; ) {
      const index = lastSquare(rest);
      rest ^= 1 << index;
      set |= 1 << (this.#sunSquares[index] as number);
    }
    return set;
  }
}
