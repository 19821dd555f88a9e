import { STAR } from "../../moves/constants";
import { EVERY_SQUARE, lastSquare, SQUARES, sight } from "../../moves/geometry";
import { slot } from "../../moves/move-generator";
import { ATTACKER, DEFENDER } from "../layout";
import { SetMap } from "../square-sets";

/** Where a Star may have come from. One side's moves, taken back, are the other side's moves. */
export class StarOrigins {
  readonly #reach: Int32Array;
  /** Set if the Stars only step, as then nothing can be in their way. */
  readonly #steps: SetMap | null;

  constructor(reach: Int32Array) {
    this.#reach = reach;
    const origins = (square: number): number => this.of(DEFENDER, square, 0);
    const slides = Array.from({ length: SQUARES }).some(
      (_, square) => origins(square) !== this.of(DEFENDER, square, EVERY_SQUARE),
    );
    this.#steps = slides ? null : new SetMap(origins);
  }

  /** The squares from which `side`'s Star reaches `target`. */
  of(side: number, target: number, occupied: number): number {
    const other = side === ATTACKER ? DEFENDER : ATTACKER;
    return (this.#reach[slot(other, STAR, target)] as number) & sight(target, occupied);
  }

  /** The squares from which the defender's Star reaches any of `targets`. */
  ofAny(targets: number, occupied: number): number {
    if (this.#steps !== null) return this.#steps.of(targets);
    let origins = 0;
    for (let rest = targets; rest !== 0; ) {
      const target = lastSquare(rest);
      rest ^= 1 << target;
      origins |= this.of(DEFENDER, target, occupied);
    }
    return origins;
  }
}
