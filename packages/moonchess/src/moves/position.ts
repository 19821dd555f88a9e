import { FRAME } from "./constants";
import { firstSquare, sight, squaresOf } from "./geometry";
import { afterMove, generate, kindAt, slot } from "./move-generator";

/** Where the pieces stand and who moves, in the move generator's terms. Never changed once made. */
export interface Position {
  readonly side: number;
  readonly own: number;
  readonly foe: number;
  readonly suns: number;
  readonly moons: number;
}

/** A move is one number, `from << 5 | to`. */
export function positionAfter({ side, own, foe, suns, moons }: Position, move: number): Position {
  const from = move >> 5;
  const to = move & 31;
  return {
    side: side ^ 1,
    own: foe & ~(1 << to),
    foe: own ^ (1 << from) ^ (1 << to),
    suns: afterMove(suns, from, to),
    moons: afterMove(moons, from, to),
  };
}

export const captures = ({ foe }: Position, move: number): boolean =>
  ((foe >> (move & 31)) & 1) === 1;

/** For code that is in no hurry. */
export function legalMoves(reach: Int32Array, { side, own, foe, suns, moons }: Position): number[] {
  const targets = new Int32Array(FRAME);
  generate(reach, side, own, foe, suns, moons, targets, 0);
  return squaresOf(own).flatMap((from) =>
    squaresOf(targets[from] as number).map((to) => (from << 5) | to),
  );
}

export function isSamePosition(a: Position, b: Position): boolean {
  const isSameArmy = a.own === b.own && a.foe === b.foe && a.side === b.side;
  return isSameArmy && a.suns === b.suns && a.moons === b.moons;
}

/** Whether the side to move could take the other Star, which no legal move allows. */
export function canTakeStar(reach: Int32Array, { side, own, foe, suns, moons }: Position): boolean {
  const star = firstSquare(foe & ~(suns | moons));
  const rangeOf = (from: number): number => reach[slot(side, kindAt(from, suns, moons), from)] ?? 0;
  return squaresOf(own & sight(star, own | foe)).some((from) => (rangeOf(from) >> star) & 1);
}
