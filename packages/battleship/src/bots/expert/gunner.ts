import type { Rng } from "@games/core";
import type { Cell } from "../../cells";
import type { BattleshipOptions, Shot } from "../../types";
import { Frame } from "./frame";
import { ORIGIN } from "./open-water";
import { Shortlist } from "./shortlist";
import { describe, TRAITS } from "./traits";
import { WEIGHTS } from "./weights";

/** Picks the expert's shots at one ocean. Its choice never depends on what it was asked before. */
export class Gunner {
  readonly options: BattleshipOptions;
  readonly #frame: Frame;
  readonly #list: Shortlist;
  readonly #traits = new Float64Array(TRAITS);
  /** The shots that the survey holds; `null` if it cannot be built on. */
  #surveyed: Shot[] | null = null;
  #aligned = false;

  constructor(options: BattleshipOptions) {
    this.options = options;
    this.#frame = new Frame(options);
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
    list.draw();
    if (list.length === 0) return null;
    const square = list.length === 1 ? (list.squares[0] as number) : this.#best();
    return this.#frame.toBoard(square - ORIGIN);
  }

  #catchUp(shots: readonly Shot[], pending: readonly Cell[], chance: { readonly rng: Rng }): void {
    const { survey } = this.#list;
    const frame = this.#frame;
    let surveyed = this.#surveyed;
    if (!surveyed || !startsWith(shots, surveyed)) {
      survey.reset();
      surveyed = [];
      this.#aligned = false;
    }
    // Aligning again leaves the survey true: the symmetries that were left agree on its shots.
    this.#aligned ||= frame.align(shots, pending, chance);
    for (let index = surveyed.length; index < shots.length; index++) {
      const shot = shots[index] as Shot;
      survey.answer(ORIGIN + frame.toChart(shot.cell), shot);
      surveyed.push(Object.isFrozen(shot) ? shot : { ...shot });
    }
    for (const cell of pending) survey.call(ORIGIN + frame.toChart(cell));
    this.#surveyed = pending.length === 0 ? surveyed : null;
  }

  #best(): number {
    const list = this.#list;
    const traits = this.#traits;
    const weights = WEIGHTS[list.situation] as readonly number[];
    let best = 0;
    let most = -Infinity;
    for (let index = 0; index < list.length; index++) {
      const square = list.squares[index] as number;
      describe(list, square, traits);
      let worth = 0;
      for (let trait = 0; trait < TRAITS; trait++) {
        worth += (weights[trait] as number) * (traits[trait] as number);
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
