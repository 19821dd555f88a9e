import { ATTACKED, FOE, FRAME, MOONS, MOVE_LIMIT, OWN, SIDE, SUNS } from "../moves/constants";
import type { GameState } from "../moves/game-state";
import { between, lastSquare } from "../moves/geometry";
import { afterMove, generate, kindAt, slot } from "../moves/move-generator";
import type { Position } from "../moves/position";
import { MOST_PLIES } from "./scores";

/** The positions from the root, which is ply 0, to the one being searched. */
export class Path {
  readonly frames = new Int32Array(MOST_PLIES * FRAME);
  readonly reach: Int32Array;
  /** The locks of the game's earlier positions, then from `MOVE_LIMIT` on those of each ply. */
  readonly #locks = new Int32Array(MOVE_LIMIT + MOST_PLIES);
  /** Each ply's count of plies since the last capture. */
  readonly #clocks = new Int32Array(MOST_PLIES);
  /** How many plies back a repetition can lie: not past a capture, a pass or the known game. */
  readonly #spans = new Int32Array(MOST_PLIES);

  constructor(reach: Int32Array) {
    this.reach = reach;
  }

  begin({ position, earlier, clock }: GameState): void {
    [...earlier, position].forEach(({ side, own, foe, suns, moons }, index) => {
      this.#place(0, side, own, foe, suns, moons);
      this.#locks[MOVE_LIMIT - earlier.length + index] = this.lock(0);
    });
    this.#clocks[0] = clock;
    this.#spans[0] = earlier.length;
  }

  /** A slot of the ply's frame. */
  read(ply: number, index: number): number {
    return this.frames[(ply << 5) | index] as number;
  }

  /** Makes the next ply the position after `move`. Move 0, from a1 to a1, is a pass. */
  play(ply: number, move: number): void {
    const from = move >> 5;
    const to = move & 31;
    const foe = this.read(ply, FOE);
    const taken = move === 0 ? 0 : foe & (1 << to);
    this.#place(
      ply + 1,
      this.read(ply, SIDE) ^ 1,
      foe ^ taken,
      this.read(ply, OWN) ^ (1 << from) ^ (1 << to),
      afterMove(this.read(ply, SUNS), from, to),
      afterMove(this.read(ply, MOONS), from, to),
    );
    this.#clocks[ply + 1] = taken === 0 ? (this.#clocks[ply] as number) + 1 : 0;
    this.#spans[ply + 1] = taken === 0 && move !== 0 ? (this.#spans[ply] as number) + 1 : 0;
  }

  /** Fills the ply's frame, and counts its legal moves. */
  generate(ply: number): number {
    const own = this.read(ply, OWN);
    const foe = this.read(ply, FOE);
    const suns = this.read(ply, SUNS);
    const moons = this.read(ply, MOONS);
    return generate(this.reach, this.read(ply, SIDE), own, foe, suns, moons, this.frames, ply << 5);
  }

  /** Once the frame is filled: whether the mover's Star is attacked. */
  inCheck(ply: number): boolean {
    const pieces = this.read(ply, SUNS) | this.read(ply, MOONS);
    return (this.read(ply, ATTACKED) & this.read(ply, OWN) & ~pieces) !== 0;
  }

  /** Once the frame is filled: whether the move is legal. */
  allows(ply: number, move: number): boolean {
    const isOwn = this.read(ply, OWN) >> (move >> 5);
    return (isOwn & (this.read(ply, move >> 5) >> (move & 31)) & 1) !== 0;
  }

  /** Whether the moved piece itself will attack the other Star. */
  checks(ply: number, move: number): boolean {
    const foe = this.read(ply, FOE);
    const suns = this.read(ply, SUNS);
    const moons = this.read(ply, MOONS);
    const star = lastSquare(foe & ~(suns | moons));
    const piece = slot(this.read(ply, SIDE), kindAt(move >> 5, suns, moons), move & 31);
    if ((((this.reach[piece] as number) >> star) & 1) === 0) return false;
    const others = (this.read(ply, OWN) | foe) ^ (1 << (move >> 5));
    return (between(move & 31, star) & others) === 0;
  }

  position(ply: number): Position {
    const first = (ply << 5) | SIDE;
    const [side = 0, own = 0, foe = 0, suns = 0, moons = 0] = this.frames.subarray(first);
    return { side, own, foe, suns, moons };
  }

  /** The square that the last move went to, as a set. */
  arrival(ply: number): number {
    return this.read(ply, FOE) & ~this.read(ply - 1, OWN);
  }

  clock(ply: number): number {
    return this.#clocks[ply] as number;
  }

  /** A hash of the ply's position. */
  lock(ply: number): number {
    return this.#locks[MOVE_LIMIT + ply] as number;
  }

  /** A second hash, to use together with the lock. */
  key(ply: number): number {
    const pieces = stir(this.read(ply, OWN), this.read(ply, FOE));
    return stir(stir(pieces, this.read(ply, SUNS)), this.lock(ply));
  }

  /** A third occurrence is a draw; so is a second inside the tree, which can be forced again. */
  repeats(ply: number): boolean {
    const oldest = ply - (this.#spans[ply] as number);
    let seen = false;
    for (let earlier = ply - 4; earlier >= oldest; earlier -= 2) {
      if (this.lock(earlier) !== this.lock(ply)) continue;
      if (seen || earlier > 0) return true;
      seen = true;
    }
    return false;
  }

  #place(ply: number, side: number, own: number, foe: number, suns: number, moons: number): void {
    const frames = this.frames;
    const at = ply << 5;
    frames[at | SIDE] = side;
    frames[at | OWN] = own;
    frames[at | FOE] = foe;
    frames[at | SUNS] = suns;
    frames[at | MOONS] = moons;
    this.#locks[MOVE_LIMIT + ply] = stir(stir(stir(stir(side << 25, own), foe), suns), moons);
  }
}

const stir = (word: number, set: number): number => {
  const product = Math.imul(word ^ set, 0x2c1b3c6d);
  return product ^ (product >>> 15);
};
