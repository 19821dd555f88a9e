import { countSquares, EVERY_SQUARE, firstSquare, SQUARES, sight } from "../moves/geometry";
import { afterMove, attackers, FRAME, generate, kindAt, slot } from "../moves/move-generator";

export const DRAWN = -1;
export const TOO_MANY_PIECES = -2;

const MOST_PIECES = 4;
const LAST = SQUARES - 1;
// Beside the Stars there are at most two pieces. Each has a code from 1 to 100 for its square,
// owner and kind, and 0 stands for no piece. An unordered pair of codes is a triangular number.
const CODES = 101;
const PAIRS = 5151;
const ENTRIES = 3_219_375;

/**
 * Every position of up to four pieces, solved backward from those with no move.
 * Player 2's pieces move as Player 1's do on a turned board, so the table holds only Player 1's turns.
 */
export class EndgameTable {
  readonly reach: Int32Array;
  /** The distance plus 1, so that the positions never reached, which are the draws, stay 0. */
  readonly #distances = new Uint16Array(ENTRIES);

  constructor(reach: Int32Array) {
    this.reach = reach;
    const openMoves = new Uint8Array(ENTRIES);
    let layer = this.#countMoves(openMoves);
    for (let distance = 0; layer.length > 0; distance++) {
      const next: number[] = [];
      for (let index = 0; index < layer.length; index += 4) {
        this.#retract(layer, index, distance, openMoves, next);
      }
      layer = next;
    }
  }

  /** Plies to the end, odd for a win and even for a loss; or `DRAWN`; or `TOO_MANY_PIECES`. */
  distance(side: number, own: number, foe: number, suns: number, moons: number): number {
    if (countSquares(own | foe) > MOST_PIECES) return TOO_MANY_PIECES;
    return (this.#distances[indexOf(side, own, foe, suns, moons)] as number) - 1;
  }

  /** Counts each legal position's moves, and lists the positions with none, four numbers each. */
  #countMoves(openMoves: Uint8Array): number[] {
    const lost: number[] = [];
    const frame = new Int32Array(FRAME);
    for (let high = 0; high < CODES; high++) {
      for (let low = 0; low <= high; low++) {
        const pieces = setOf(low, 0, 0) | setOf(high, 0, 0);
        if (low > 0 && countSquares(pieces) === 1) continue;
        const owned = setOf(low, 2, 0) | setOf(high, 2, 0);
        const suns = setOf(low, 1, 1) | setOf(high, 1, 1);
        const moons = pieces ^ suns;
        for (let stars = 0; stars < SQUARES * SQUARES; stars++) {
          const foeStar = stars % SQUARES;
          const own = owned | (1 << ((stars - foeStar) / SQUARES));
          const foe = (pieces ^ owned) | (1 << foeStar);
          if (countSquares(own | foe) !== countSquares(pieces) + 2) continue;
          if (attackers(this.reach, 0, own, foeStar, own | foe, suns, moons) !== 0) continue;
          const index = indexOf(0, own, foe, suns, moons);
          const moves = generate(this.reach, 0, own, foe, suns, moons, frame, 0);
          // Bare Stars that can move are drawn, and with no open move nothing decides them.
          if (pieces !== 0) openMoves[index] = moves;
          if (moves > 0) continue;
          this.#distances[index] = 1;
          lost.push(own, foe, suns, moons);
        }
      }
    }
    return lost;
  }

  /** Takes back each move that leads to the decided position at `layer[at]`. */
  #retract(layer: number[], at: number, distance: number, open: Uint8Array, next: number[]): void {
    // Turned, the position is Player 2's turn, and so those before it are Player 1's.
    const waiting = turn(layer[at] as number);
    const moved = turn(layer[at + 1] as number);
    const suns = turn(layer[at + 2] as number);
    const moons = turn(layer[at + 3] as number);
    const occupied = waiting | moved;
    // The move took nothing, a Sun or a Moon.
    const histories = countSquares(occupied) < MOST_PIECES ? 3 : 1;
    for (let pieces = moved; pieces !== 0; pieces &= pieces - 1) {
      const to = firstSquare(pieces);
      const first = slot(0, kindAt(to, suns, moons), 0);
      for (
        let rest = sight(to, occupied) & (EVERY_SQUARE ^ occupied);
        rest !== 0;
        rest &= rest - 1
      ) {
        const from = firstSquare(rest);
        if ((((this.reach[first + from] as number) >> to) & 1) === 0) continue;
        const own = moved ^ (1 << from) ^ (1 << to);
        for (let taken = 0; taken < histories; taken++) {
          const foe = taken === 0 ? waiting : waiting | (1 << to);
          const oldSuns = afterMove(suns, to, from) | ((taken & 1) << to);
          const oldMoons = afterMove(moons, to, from) | ((taken >> 1) << to);
          const index = indexOf(0, own, foe, oldSuns, oldMoons);
          const moves = open[index] as number;
          // Illegal, or decided already.
          if (moves === 0) continue;
          // One move to a lost position wins; a position is lost when its last move has failed.
          open[index] = distance % 2 === 0 ? 0 : moves - 1;
          if (open[index] !== 0) continue;
          this.#distances[index] = distance + 2;
          next.push(own, foe, oldSuns, oldMoons);
        }
      }
    }
  }
}

/** The square of the piece with this code, as a set, if its `mask`ed traits are as `wanted`. */
function setOf(code: number, mask: number, wanted: number): number {
  return code > 0 && ((code - 1) & mask) === wanted ? 1 << ((code - 1) >> 2) : 0;
}

/** The set on a board turned half way round. */
function turn(set: number): number {
  let turned = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) turned |= 1 << (LAST - firstSquare(rest));
  return turned;
}

function indexOf(side: number, own: number, foe: number, suns: number, moons: number): number {
  const pieces = suns | moons;
  const first = codeOf(side, pieces, foe, suns);
  const second = codeOf(side, pieces & (pieces - 1), foe, suns);
  const high = Math.max(first, second);
  const stars = firstSquare(own & ~pieces) * SQUARES + firstSquare(foe & ~pieces);
  const turned = side === 0 ? stars : SQUARES * SQUARES - 1 - stars;
  return turned * PAIRS + ((high * (high + 1)) >> 1) + Math.min(first, second);
}

/** The code of the first of `pieces`. */
function codeOf(side: number, pieces: number, foe: number, suns: number): number {
  if (pieces === 0) return 0;
  const square = firstSquare(pieces);
  const traits = (((foe >> square) & 1) << 1) | ((suns >> square) & 1);
  return ((side === 0 ? square : LAST - square) << 2) + traits + 1;
}
