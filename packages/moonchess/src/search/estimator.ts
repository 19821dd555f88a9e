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
  readonly #path: Path;
  readonly #weights: Int16Array;
  /** Pairs of a lock and its estimate. A search meets most positions again, and the network is slow. */
  #cache: Int32Array | undefined;
  #usesNetwork = false;
  #ambition = 0;

  constructor(path: Path) {
    this.#path = path;
    this.#weights = weightsFor(path.reach);
  }

  begin(root: Position, ambition: number, usesNetwork: boolean): void {
    this.#usesNetwork = usesNetwork && suitsNetwork(this.#path.reach, root);
    if (this.#usesNetwork) this.#cache ??= new Int32Array(2 * CACHED_ESTIMATES);
    this.#ambition = ambition;
  }

  /** Once the ply's frame is filled: its score for the side to move. */
  estimate(ply: number): number {
    const path = this.#path;
    const pieces = countSquares(path.read(ply, SUNS) | path.read(ply, MOONS));
    const contempt = Math.imul(pieces * this.#ambition, 1 - 2 * (ply & 1));
    const fair = this.#usesNetwork
      ? this.#corrected(ply, this.#cache as Int32Array)
      : evaluate(this.#weights, path.reach, path.frames, ply << 5);
    const bounded = Math.max(-HIGHEST_ESTIMATE, Math.min(HIGHEST_ESTIMATE, fair + contempt));
    // An edge fades as the move limit nears, which urges the stronger side on.
    return Math.imul(bounded, 128 - path.clock(ply)) >> 7;
  }

  #corrected(ply: number, cache: Int32Array): number {
    const path = this.#path;
    const index = (path.lock(ply) & (CACHED_ESTIMATES - 1)) << 1;
    if (cache[index] === path.lock(ply)) return cache[index + 1] as number;
    let score = evaluate(this.#weights, path.reach, path.frames, ply << 5);
    if (Math.abs(score) <= LOPSIDED) {
      const own = path.read(ply, OWN);
      score += correct(own, path.read(ply, FOE), path.read(ply, SUNS), path.read(ply, MOONS));
    }
    cache[index] = path.lock(ply);
    cache[index + 1] = score;
    return score;
  }
}
