import type { Rng } from "@games/core";
import type { Cell } from "../../notation/cells";
import type { BattleshipOptions, Shot } from "../../types";
import { FEATURES, measureFeatures } from "./features";
import { ORIGIN } from "./open-water";
import { Shortlist } from "./shortlist";
import { Symmetry } from "./symmetry";
import { WEIGHTS } from "./weights";

/** Picks the expert's shots at one ocean. Its choice never depends on what it was asked before. */
export class ShotPicker {
  readonly options: BattleshipOptions;
  readonly #weights: typeof WEIGHTS;
  readonly #symmetry: Symmetry;
  readonly #list: Shortlist;
  readonly #features = new Float64Array(FEATURES);
  /** The shots taken in so far; `null` after a salvo's unanswered calls, which cannot be built on. */
  #known: Shot[] | null = null;
  #aligned = false;

  /** Other `weights` give a baseline to measure the tuned ones against. */
  constructor(options: BattleshipOptions, weights = WEIGHTS) {
    this.options = options;
    this.#weights = weights;
    this.#symmetry = new Symmetry(options);
    this.#list = new Shortlist(options);
  }

  /** The best square, or `null` if none that is left can hold a ship. */
  aim(
    shots: readonly Shot[],
    pending: readonly Cell[],
    chance: { readonly rng: Rng },
  ): Cell | null {
    const list = this.#list;
    this.#catchUp(shots, pending, chance);
    list.update();
    if (list.length === 0) return null;
    const square = list.length === 1 ? (list.squares[0] as number) : this.#best();
    return this.#symmetry.toBoard(square - ORIGIN);
  }

  /** Takes in the shots since the last call, or starts again if this is another game. */
  #catchUp(shots: readonly Shot[], pending: readonly Cell[], chance: { readonly rng: Rng }): void {
    const { knowledge } = this.#list;
    const symmetry = this.#symmetry;
    let known = this.#known;
    if (!known || !startsWith(shots, known)) {
      knowledge.reset();
      known = [];
      this.#aligned = false;
    }
    // Aligning again leaves the knowledge true: the symmetries that were left agree on its shots.
    this.#aligned ||= symmetry.align(shots, pending, chance);
    for (let index = known.length; index < shots.length; index++) {
      const shot = shots[index] as Shot;
      knowledge.answer(ORIGIN + symmetry.toChart(shot.cell), shot);
      known.push(Object.isFrozen(shot) ? shot : { ...shot });
    }
    for (const cell of pending) knowledge.call(ORIGIN + symmetry.toChart(cell));
    this.#known = pending.length === 0 ? known : null;
  }

  /** The square of the shortlist with the highest weighted sum of features. */
  #best(): number {
    const list = this.#list;
    const features = this.#features;
    const weights = this.#weights[list.situation] as readonly number[];
    let best = 0;
    let most = -Infinity;
    for (let index = 0; index < list.length; index++) {
      const square = list.squares[index] as number;
      measureFeatures(list, square, features);
      let worth = 0;
      for (let feature = 0; feature < FEATURES; feature++) {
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
