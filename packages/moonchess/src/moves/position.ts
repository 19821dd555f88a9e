import { FRAME } from "./constants";
import { firstSquare, squaresOf } from "./geometry";
import { afterMove, attackers, generate } from "./move-generator";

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

/** The from-square and the to-square of each legal move, for code that is in no hurry. */
export function legalMoves(reach: Int32Array, position: Position): [from: number, to: number][] {
  const { side, own, foe, suns, moons } = position;
  const targets = new Int32Array(FRAME);
  generate(reach, side, own, foe, suns, moons, targets, 0);
  const moves: [number, number][] = [];
  for (const from of squaresOf(own)) {
    for (const to of squaresOf(targets[from] as number)) moves.push([from, to]);
  }
  return moves;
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
