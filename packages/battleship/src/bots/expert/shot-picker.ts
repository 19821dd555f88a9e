import { pick, type Turn } from "@games/core";
import { type Cell, cellOf, codeOf } from "../../notation/cells";
import { imageOf, TRANSPOSE } from "../../notation/symmetry";
import type { BattleshipOptions, BattleshipTypes, Shot } from "../../types";
import { featuresOf } from "./features";
import { ORIGIN } from "./open-water";
import { Shortlist } from "./shortlist";
import { WEIGHTS } from "./weights";

/** A turn makes its generator only when it is asked for it. */
type Chance = Pick<Turn<BattleshipTypes>, "rng">;

/**
 * Picks the expert's shots at one ocean. Its choice never depends on what it was asked before.
 * It thinks on a chart that is turned or mirrored at random in each game, so that a rival cannot
 * learn where it will shoot.
 */
export class ShotPicker {
  readonly options: BattleshipOptions;
  readonly #weights: typeof WEIGHTS;
  readonly #list: Shortlist;
  /** The shots taken in so far; `null` after a salvo's unanswered calls, which cannot be built on. */
  #known: Shot[] | null = null;
  /** What takes the board to the chart, and whether the shots so far allow no other. */
  #symmetry = 0;
  #isAligned = false;

  /** Other `weights` give a baseline to measure the tuned ones against. */
  constructor(options: BattleshipOptions, weights = WEIGHTS) {
    this.options = options;
    this.#weights = weights;
    this.#list = new Shortlist(options);
  }

  /** The best square, or `null` if none that is left can hold a ship. */
  aim(shots: readonly Shot[], pending: readonly Cell[], chance: Chance): Cell | null {
    const list = this.#list;
    this.#catchUp(shots, pending, chance);
    list.update();
    if (list.length === 0) return null;
    const square = list.length === 1 ? (list.squares[0] as number) : this.#best();
    const upright = imageOf(square - ORIGIN, this.#symmetry & TRANSPOSE, this.options);
    return cellOf(imageOf(upright, this.#symmetry & ~TRANSPOSE, this.options));
  }

  /** Takes in the shots since the last call, or starts again if this is another game. */
  #catchUp(shots: readonly Shot[], pending: readonly Cell[], chance: Chance): void {
    const { knowledge } = this.#list;
    let known = this.#known;
    if (!known || !startsWith(shots, known)) {
      knowledge.reset();
      known = [];
      this.#isAligned = false;
    }
    // Aligning again leaves the knowledge true: the symmetries that were left agree on its shots.
    if (!this.#isAligned) this.#align(shots.map(({ cell }) => cell).concat(pending), chance);
    for (let index = known.length; index < shots.length; index++) {
      const shot = shots[index] as Shot;
      knowledge.answer(this.#onChart(shot.cell), shot);
      known.push(Object.isFrozen(shot) ? shot : { ...shot });
    }
    for (const cell of pending) knowledge.call(this.#onChart(cell));
    this.#known = pending.length === 0 ? known : null;
  }

  /**
   * Takes the symmetry that brings the first shots nearest to the top left. While those leave a
   * choice, chance decides; the shot that follows then shows later turns what it decided.
   */
  #align(cells: readonly Cell[], chance: Chance): void {
    const { width, height } = this.options;
    let symmetries = width === height ? [0, 1, 2, 3, 4, 5, 6, 7] : [0, 1, 2, 3];
    for (const cell of cells) {
      const images = symmetries.map((symmetry) => this.#onChart(cell, symmetry));
      const least = Math.min(...images);
      symmetries = symmetries.filter((_, index) => images[index] === least);
      if (symmetries.length === 1) break;
    }
    this.#isAligned = symmetries.length === 1;
    this.#symmetry = this.#isAligned ? (symmetries[0] as number) : pick(symmetries, chance.rng);
  }

  #onChart(cell: Cell, symmetry = this.#symmetry): number {
    return ORIGIN + imageOf(codeOf(cell), symmetry, this.options);
  }

  /** The square of the shortlist with the highest weighted sum of features. */
  #best(): number {
    const list = this.#list;
    const weights = this.#weights[list.situation] as readonly number[];
    let best = 0;
    let most = -Infinity;
    for (let index = 0; index < list.length; index++) {
      const square = list.squares[index] as number;
      const features = featuresOf(list, square);
      let worth = 0;
      for (let feature = 0; feature < features.length; feature++) {
        worth += (weights[feature] as number) * (features[feature] as number);
      }
      if (worth <= most) continue;
      best = square;
      most = worth;
    }
    return best;
  }
}

function startsWith(shots: readonly Shot[], first: readonly Shot[]): boolean {
  if (shots.length < first.length) return false;
  for (let index = 0; index < first.length; index++) {
    const a = shots[index] as Shot;
    const b = first[index] as Shot;
    if (a !== b && (a.cell !== b.cell || a.result !== b.result || a.ship !== b.ship)) return false;
  }
  return true;
}
