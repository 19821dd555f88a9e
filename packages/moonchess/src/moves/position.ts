import { firstSquare } from "./geometry";
import { afterMove, attackers } from "./move-generator";

/** The game is drawn after this many plies without a capture. */
export const MOVE_LIMIT = 50;

/** Where the pieces stand and who moves, in the move generator's terms. Never changed once made. */
export interface Position {
  readonly side: number;
  readonly own: number;
  readonly foe: number;
  readonly suns: number;
  readonly moons: number;
}

export function positionAfter(position: Position, from: number, to: number): Position {
  return {
    side: position.side ^ 1,
    own: position.foe & ~(1 << to),
    foe: position.own ^ (1 << from) ^ (1 << to),
    suns: afterMove(position.suns, from, to),
    moons: afterMove(position.moons, from, to),
  };
}

export function isSamePosition(a: Position, b: Position): boolean {
  return (
    a.own === b.own &&
    a.foe === b.foe &&
    a.suns === b.suns &&
    a.moons === b.moons &&
    a.side === b.side
  );
}

/** Whether the side to move could take the other Star, which no legal move allows. */
export function canTakeStar(reach: Int32Array, { side, own, foe, suns, moons }: Position): boolean {
  const star = firstSquare(foe & ~(suns | moons));
  return attackers(reach, side, own, star, own | foe, suns, moons) !== 0;
}
