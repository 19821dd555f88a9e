import { FOE, MOONS, OWN, SUNS } from "../moves/constants";
import { countSquares } from "../moves/geometry";
import type { Position } from "../moves/position";
import { evaluate } from "./evaluate";
import { correct } from "./network";
import { suitsNetwork } from "./network-inputs";
import { LOPSIDED } from "./network-layout";
import type { Path } from "./path";
import { HIGHEST_ESTIMATE } from "./scores";
import { CACHED_ESTIMATES } from "./tuning";
import { weightsFor } from "./weights";

/** Scores the positions of a path without looking ahead. */
export class Estimator {
  readonly #reach: Int32Array;
  readonly #weights: Int16Array;
  readonly #path: Path;
  /** Pairs of a lock and its estimate. A search meets most positions again, and the network is slow. */
  #cache = new Int32Array(0);
  #usesNetwork = false;
  #ambition = 0;

  constructor(reach: Int32Array, path: Path) {
    this.#reach = reach;
    this.#weights = weightsFor(reach);
    this.#path = path;
  }

  /** `ambition` is what each Sun and Moon left on the board is worth to the side at the root. */
  begin(root: Position, ambition: number, usesNetwork: boolean): void {
    this.#usesNetwork = usesNetwork && suitsNetwork(this.#reach, root);
    if (this.#usesNetwork && this.#cache.length === 0)
      this.#cache = new Int32Array(2 * CACHED_ESTIMATES);
    this.#ambition = ambition;
  }

  /** Once the ply's frame is filled: its score for the side to move. */
  estimate(ply: number): number {
    const frames = this.#path.frames;
    const at = ply << 5;
    const pieces = countSquares((frames[at | SUNS] as number) | (frames[at | MOONS] as number));
    const contempt = Math.imul(pieces * this.#ambition, 1 - 2 * (ply & 1));
    const fair = this.#usesNetwork
      ? this.#corrected(ply)
      : evaluate(this.#weights, this.#reach, frames, at);
    const bounded = Math.max(-HIGHEST_ESTIMATE, Math.min(HIGHEST_ESTIMATE, fair + contempt));
    // An edge fades as the move limit nears, which urges the stronger side on.
    return Math.imul(bounded, 128 - this.#path.clock(ply)) >> 7;
  }

  #corrected(ply: number): number {
    const lock = this.#path.lock(ply);
    const index = (lock & (CACHED_ESTIMATES - 1)) << 1;
    if (this.#cache[index] === lock) return this.#cache[index + 1] as number;
    const frames = this.#path.frames;
    const at = ply << 5;
    let score = evaluate(this.#weights, this.#reach, frames, at);
    if (Math.abs(score) <= LOPSIDED) {
      score += correct(
        frames[at | OWN] as number,
        frames[at | FOE] as number,
        frames[at | SUNS] as number,
        frames[at | MOONS] as number,
      );
    }
    this.#cache[index] = lock;
    this.#cache[index + 1] = score;
    return score;
  }
}
