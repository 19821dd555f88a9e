import { ATTACKED, FOE, FRAME, MOONS, MOVE_LIMIT, OWN, SIDE, SUNS } from "../moves/constants";
import type { GameState } from "../moves/game-state";
import { between, lastSquare } from "../moves/geometry";
import { afterMove, generate, kindAt, slot } from "../moves/move-generator";
import type { Position } from "../moves/position";
import { MOST_PLIES } from "./scores";

/** The positions from the root, which is ply 0, to the one being searched. */
export class Path {
  readonly frames = new Int32Array(MOST_PLIES * FRAME);
  readonly #reach: Int32Array;
  /** The locks of the game's earlier positions, then from `MOVE_LIMIT` on those of each ply. */
  readonly #locks = new Int32Array(MOVE_LIMIT + MOST_PLIES);
  /** Each ply's count of plies since the last capture. */
  readonly #clocks = new Int32Array(MOST_PLIES);
  /** How many plies back a repetition can lie: not past a capture, a pass or the known game. */
  readonly #spans = new Int32Array(MOST_PLIES);

  constructor(reach: Int32Array) {
    this.#reach = reach;
  }

  begin({ position, earlier, clock }: GameState): void {
    [...earlier, position].forEach(({ side, own, foe, suns, moons }, index) => {
      this.#place(0, side, own, foe, suns, moons);
      this.#locks[MOVE_LIMIT - earlier.length + index] = this.lock(0);
    });
    this.#clocks[0] = clock;
    this.#spans[0] = earlier.length;
  }

  /** Makes the next ply the position after `move`. Move 0, from a1 to a1, is a pass. */
  play(ply: number, move: number): void {
    const frames = this.frames;
    const at = ply << 5;
    const from = move >> 5;
    const to = move & 31;
    const foe = frames[at | FOE] as number;
    const taken = move === 0 ? 0 : foe & (1 << to);
    this.#place(
      ply + 1,
      (frames[at | SIDE] as number) ^ 1,
      foe ^ taken,
      (frames[at | OWN] as number) ^ (1 << from) ^ (1 << to),
      afterMove(frames[at | SUNS] as number, from, to),
      afterMove(frames[at | MOONS] as number, from, to),
    );
    this.#clocks[ply + 1] = taken === 0 ? (this.#clocks[ply] as number) + 1 : 0;
    this.#spans[ply + 1] = taken === 0 && move !== 0 ? (this.#spans[ply] as number) + 1 : 0;
  }

  /** Fills the ply's frame, and counts its legal moves. */
  generate(ply: number): number {
    const frames = this.frames;
    const at = ply << 5;
    const own = frames[at | OWN] as number;
    const foe = frames[at | FOE] as number;
    const suns = frames[at | SUNS] as number;
    const moons = frames[at | MOONS] as number;
    return generate(this.#reach, frames[at | SIDE] as number, own, foe, suns, moons, frames, at);
  }

  /** Once the frame is filled: whether the mover's Star is attacked. */
  inCheck(ply: number): boolean {
    const frames = this.frames;
    const at = ply << 5;
    const pieces = (frames[at | SUNS] as number) | (frames[at | MOONS] as number);
    return ((frames[at | ATTACKED] as number) & (frames[at | OWN] as number) & ~pieces) !== 0;
  }

  /** Once the frame is filled: whether the move is legal. */
  allows(ply: number, move: number): boolean {
    const frames = this.frames;
    const at = ply << 5;
    const isOwn = (frames[at | OWN] as number) >> (move >> 5);
    return (isOwn & ((frames[at | (move >> 5)] as number) >> (move & 31)) & 1) !== 0;
  }

  /** Whether the moved piece itself will attack the other Star. */
  checks(ply: number, move: number): boolean {
    const frames = this.frames;
    const at = ply << 5;
    const foe = frames[at | FOE] as number;
    const suns = frames[at | SUNS] as number;
    const moons = frames[at | MOONS] as number;
    const star = lastSquare(foe & ~(suns | moons));
    const piece = slot(frames[at | SIDE] as number, kindAt(move >> 5, suns, moons), move & 31);
    if ((((this.#reach[piece] as number) >> star) & 1) === 0) return false;
    const others = ((frames[at | OWN] as number) | foe) ^ (1 << (move >> 5));
    return (between(move & 31, star) & others) === 0;
  }

  position(ply: number): Position {
    const [side = 0, own = 0, foe = 0, suns = 0, moons = 0] = this.frames.subarray(
      (ply << 5) | SIDE,
    );
    return { side, own, foe, suns, moons };
  }

  /** The square that the last move went to, as a set. */
  arrival(ply: number): number {
    const at = ply << 5;
    return (this.frames[at | FOE] as number) & ~(this.frames[(at - FRAME) | OWN] as number);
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
    const frames = this.frames;
    const at = ply << 5;
    const pieces = stir(frames[at | OWN] as number, frames[at | FOE] as number);
    return stir(stir(pieces, frames[at | SUNS] as number), this.lock(ply));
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
