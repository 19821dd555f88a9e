// The one move generator, which the board, perft, the search and the endgame tables all call.
//
// A position is five numbers: the side to move, its pieces (`own`), the other side's (`foe`), and
// the `suns` and `moons` of both. What is neither is a Star. A variant is one table, `reach`: the
// squares that each piece could move to on an empty board. No piece hops, so a piece attacks what
// is both in its reach and in sight.
import { ATTACKED, COVERED, STAR } from "./constants";
import { between, countSquares, EVERY_SQUARE, lastSquare, ray, sight } from "./geometry";

/**
 * Where a piece on a square is found in `reach`, or in any other table laid out like it. The index
 * has a bit for the side, two for the kind and five for the square.
 */
export const slot = (side: number, kind: number, square: number): number =>
  (side << 7) | (kind << 5) | square;

/**
 * The kind of piece on an occupied square: `SUN` is 1, `MOON` 2, and `STAR` neither. It has no branch,
 * as a search would mispredict one at every other piece.
 */
export const kindAt = (square: number, suns: number, moons: number): number =>
  ((suns >> square) & 1) | (((moons >> square) & 1) << 1);

/** A set of one kind of piece after a move, which may have moved or captured one of them. */
export const afterMove = (set: number, from: number, to: number): number =>
  (set & ~((1 << from) | (1 << to))) | (((set >> from) & 1) << to);

const HELPERS = { between, countSquares, kindAt, lastSquare, ray, sight, slot };

type Generate = (
  reach: Int32Array,
  side: number,
  own: number,
  foe: number,
  suns: number,
  moons: number,
  out: Int32Array,
  at: number,
) => number;

/**
 * Counts the legal moves, and fills the frame at `out[at]`, a multiple of `FRAME`. The slot of a
 * mover's piece gets its legal targets, and that of a waiting piece the squares that it attacks.
 * The slots of empty squares are left as they were.
 */
export const generate = /* @__PURE__ */ createGenerator();

function createGenerator(): Generate {
  // As constants of a closure, these are inlined without a check that they are still the same.
  const { between, countSquares, kindAt, lastSquare, ray, sight, slot } = HELPERS;
  return (reach, side, own, foe, suns, moons, out, at) => {
    const starSet = own & ~(suns | moons);
    const star = lastSquare(starSet);
    // Without the Star, so that it cannot hide behind itself on an attacker's line.
    const occupied = (own | foe) ^ starSet;
    let attacked = 0;
    let pinned = 0;
    /** Where a Sun or a Moon may land. In check, it must block or take the attacker. */
    let allowed = EVERY_SQUARE ^ own;

    // The other side's attacks, checks and pins.
    for (let rest = foe; rest !== 0; ) {
      const square = lastSquare(rest);
      rest ^= 1 << square;
      const range = reach[slot(side ^ 1, kindAt(square, suns, moons), square)] as number;
      const attacks = range & sight(square, occupied);
      out[at | square] = attacks;
      attacked |= attacks;
      if ((range & starSet) !== 0) {
        const path = between(star, square);
        const blockers = path & occupied;
        // Two attackers share no square, so a double check leaves only the Star's own moves.
        if (blockers === 0) allowed &= path | (1 << square);
        // A lone blocker is pinned.
        else if ((blockers & (blockers - 1)) === 0) pinned |= blockers;
      }
    }

    // The Star's moves.
    let covered = (reach[slot(side, STAR, star)] as number) & sight(star, occupied);
    const escapes = covered & ~(own | attacked);
    out[at | ATTACKED] = attacked;
    out[at | star] = escapes;
    let count = countSquares(escapes);

    // The Suns' and the Moons' moves.
    for (let rest = own ^ starSet; rest !== 0; ) {
      const square = lastSquare(rest);
      rest ^= 1 << square;
      const range = reach[slot(side, kindAt(square, suns, moons), square)] as number;
      let targets = range & sight(square, own | foe);
      covered |= targets;
      targets &= allowed;
      if (((pinned >> square) & 1) !== 0) targets &= ray(star, square);
      out[at | square] = targets;
      // `| 0` spares a check for overflow.
      count = (count + countSquares(targets)) | 0;
    }
    out[at | COVERED] = covered;
    return count;
  };
}
