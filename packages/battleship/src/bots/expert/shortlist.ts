import type { BattleshipOptions } from "../../types";
import { FreeOdds } from "./free-odds";
import { Knowledge } from "./knowledge";
import { colourOf } from "./open-water";
import { fleetKindOf, STAGES, situationOf, TOUCHING } from "./situation";
import { WoundOdds } from "./wound-odds";

// These figures were tuned together with the weights.
/** A wound is left for later if no shot at it has even this chance. */
const WORTH_FINISHING = 0.12;
/** The share of the likeliest square's chance that another needs, to be on the list. */
const NEAR_WHEN_FINISHING = 0.6;
const NEAR_WHEN_HUNTING = 0.75;
/** The same for each stage of the hunt where ships may touch. A wider list was hardly ever used. */
const NEAR_WHEN_TOUCHING = [0.9, 0.78, 0.8, 0.88, 0.9, 0.82, 0.9];
/** On the slower colour of the checkerboard, the bar is raised this much of the way to the best square. */
const OFF_COLOUR_HANDICAP = 0.7;

/** The few squares that are likely enough to be worth a closer look. */
export class Shortlist {
  readonly knowledge: Knowledge;
  readonly free: FreeOdds;
  readonly wounded: WoundOdds;
  /** The first `length` are the list. */
  readonly squares: Uint16Array;
  length = 0;
  /** Which set of weights judges the list. Like `highest`, it is set only if there is a choice. */
  situation = 0;
  /** The highest of the free odds. */
  highest = 0;

  constructor(options: BattleshipOptions) {
    this.knowledge = new Knowledge(options);
    this.free = new FreeOdds(this.knowledge);
    this.wounded = new WoundOdds(this.knowledge, this.free);
    this.squares = new Uint16Array(options.width * options.height);
  }

  /** Draws up the list for the knowledge as it stands. It is empty if no ship can be on any square. */
  update(): void {
    const { knowledge, free, wounded } = this;
    free.countPlaces();
    this.length = 0;
    const likeliest = wounded.computeOdds();
    const nothingElse =
      knowledge.shipsAfloat === 1 || free.places[knowledge.lengths[0] as number] === 0;
    const finishing = likeliest > (nothingElse ? 0 : WORTH_FINISHING);
    if (finishing) this.#listWounded(likeliest * NEAR_WHEN_FINISHING);
    if (this.length === 1) return;
    this.highest = free.computeOdds();
    this.situation = situationOf(knowledge, finishing);
    if (!finishing && this.highest > 0) this.#listFree();
  }

  #listWounded(least: number): void {
    const { odds, squares } = this.wounded;
    for (const square of squares) {
      if ((odds[square] as number) >= least) this.squares[this.length++] = square;
    }
  }

  #listFree(): void {
    const { water, lengths } = this.knowledge;
    const { squares, colours, targetLength } = water;
    const { odds } = this.free;
    // The colour with more live squares is the slower one on which to find a ship of 2.
    const lead = targetLength === 2 ? (colours[1] as number) - (colours[0] as number) : 0;
    const offColour = lead === 0 ? -1 : lead > 0 ? 1 : 0;
    const near =
      fleetKindOf(this.knowledge) === TOUCHING
        ? (NEAR_WHEN_TOUCHING[this.situation % STAGES] as number)
        : NEAR_WHEN_HUNTING;
    const least = this.highest * near;
    const leastOffColour = least + OFF_COLOUR_HANDICAP * (this.highest - least);
    // One square is as good as another to find the last ship of one square.
    const most = lengths[0] === 1 && this.knowledge.shipsAfloat === 1 ? 1 : squares.length;
    let length = 0;
    for (let index = 0; index < squares.length && length < most; index++) {
      const square = squares[index] as number;
      const chance = odds[square] as number;
      if (chance < least || (chance < leastOffColour && colourOf(square) === offColour)) continue;
      this.squares[length++] = square;
    }
    this.length = length;
  }
}
