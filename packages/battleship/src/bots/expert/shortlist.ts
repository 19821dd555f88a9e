import type { BattleshipOptions } from "../../types";
import { FreeOdds } from "./free-odds";
import { Knowledge } from "./knowledge";
import { colourOf } from "./open-water";
import { WoundOdds } from "./wound-odds";

// A situation picks a row of weights. There is one for each stage of a game, for each kind of fleet:
// where ships may touch, where they keep apart, and with a ship of one square afloat.
const TOUCHING = 0;
const APART = 1;
const WITH_SINGLES = 2;
// Where a stage has several rows, it starts with that for a last ship, and the last row also serves
// for any more ships. Ships of one square are not counted.
/** Hunting while the shortest ship has two squares: for 1, 2, 3 and 4 ships. */
const HUNTING_TWO = 0;
/** While it has three: for 1 and 2 ships. */
const HUNTING_THREE = 4;
const HUNTING_LONGER = 6;
/** Finishing off a ship that has been hit. */
export const FINISHING_LAST = 7;
const FINISHING_WITH_TWO_AFLOAT = 8;
const FINISHING_WITH_LONGER_AFLOAT = 9;
export const STAGES = 10;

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
  /** Whether it is for finishing off a wounded ship. */
  isFinishing = false;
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
    this.isFinishing = likeliest > (nothingElse ? 0 : WORTH_FINISHING);
    if (this.isFinishing) this.#listWounded(likeliest * NEAR_WHEN_FINISHING);
    if (this.length === 1) return;
    this.highest = free.computeOdds();
    const apartOrNot = knowledge.options.touching ? TOUCHING : APART;
    const kind = knowledge.lengths[0] === 1 ? WITH_SINGLES : apartOrNot;
    const stage = stageOf(knowledge, this.isFinishing);
    this.situation = kind * STAGES + stage;
    if (this.isFinishing || this.highest === 0) return;
    this.#listFree(kind === TOUCHING ? (NEAR_WHEN_TOUCHING[stage] as number) : NEAR_WHEN_HUNTING);
  }

  #listWounded(least: number): void {
    const { odds, squares } = this.wounded;
    for (const square of squares) {
      if ((odds[square] as number) >= least) this.squares[this.length++] = square;
    }
  }

  #listFree(near: number): void {
    const { water, lengths } = this.knowledge;
    const { squares, colours, targetLength } = water;
    const { odds } = this.free;
    // The colour with more live squares is the slower one on which to find a ship of 2.
    const lead = targetLength === 2 ? (colours[1] as number) - (colours[0] as number) : 0;
    const offColour = lead === 0 ? -1 : lead > 0 ? 1 : 0;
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

function stageOf({ shipsAfloat, afloat, water }: Knowledge, finishing: boolean): number {
  const { targetLength } = water;
  const otherShips = Math.max(0, shipsAfloat - (afloat[1] as number) - 1);
  if (finishing) {
    if (otherShips === 0) return FINISHING_LAST;
    return targetLength === 2 ? FINISHING_WITH_TWO_AFLOAT : FINISHING_WITH_LONGER_AFLOAT;
  }
  if (targetLength <= 2) return Math.min(HUNTING_TWO + otherShips, HUNTING_THREE - 1);
  if (targetLength === 3) return Math.min(HUNTING_THREE + otherShips, HUNTING_LONGER - 1);
  return HUNTING_LONGER;
}
