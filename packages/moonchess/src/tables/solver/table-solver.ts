// Retrograde analysis, a row of positions at a time. With the attacker to move, a position is won if
// one move leads to a lost one. With the defender to move, it is lost if every move leads to a won one.
//
// A position in which the attacker could take the Star counts as won from the outset, and one in
// which the defender could is never lost. So an illegal move never helps, and needs no test.
import { FRAME } from "../../moves/constants";
import { between, lastSquare, SQUARES } from "../../moves/geometry";
import { attackers, generate } from "../../moves/move-generator";
import { ATTACKER, DEFENDER, type Layout } from "../layout";
import { countBefore } from "../square-sets";
import { LossCandidates } from "./loss-candidates";
import { type ListSource, ListWriter, StarRows } from "./position-list";
import { Predecessors } from "./predecessors";
import { listSuns, Slice } from "./slice";
import { StarOrigins } from "./star-origins";
import { type RowSource, Successors } from "./successors";

/**
 * Solves one table, slice by slice. A step changes only its own slice, so threads may share the
 * work. The list that a step returns lasts until the next step.
 */
export class TableSolver {
  readonly layout: Layout;
  readonly #won: Int32Array;
  /** For each slice, the legal positions with the defender to move that may yet be lost. */
  readonly #open: Int32Array[] = [];
  readonly #sunList: Int32Array;
  readonly #origins: StarOrigins;
  readonly #predecessors: Predecessors;
  readonly #candidates: LossCandidates;
  readonly #writer: ListWriter;

  /** `won` gets the rows of the whole table, with the attacker to move. */
  constructor(layout: Layout, won: Int32Array) {
    this.layout = layout;
    this.#won = won;
    this.#sunList = listSuns(layout);
    this.#origins = new StarOrigins(layout.all.reach);
    this.#predecessors = new Predecessors(layout, this.#origins);
    this.#candidates = new LossCandidates(this.#origins);
    this.#writer = new ListWriter(layout);
  }

  slice(number: number): Slice {
    return new Slice(this.layout, this.#sunList, number);
  }

  /** A slice's won positions so far. */
  wonRows(number: number): Int32Array {
    const { sliceRows } = this.layout;
    return this.#won.subarray(number * sliceRows, (number + 1) * sliceRows);
  }

  /** Marks the positions in which a Star could be taken. Every slice needs this first. */
  begin(number: number): void {
    const slice = this.slice(number);
    const won = this.wonRows(number);
    const open = new Int32Array(won.length);
    this.#open[number] = open;
    for (let arrangement = 0, index = 0; arrangement < this.layout.arrangements; arrangement++) {
      slice.select(arrangement);
      const { reach, occupied, free, defenders, suns, moons } = slice;
      const covered = slice.allAttacks(ATTACKER, slice.attackers, occupied);
      const threatened = slice.allAttacks(DEFENDER, defenders, occupied);
      for (let stars = free; stars !== 0; stars &= stars - 1, index++) {
        const bit = stars & -stars;
        const star = lastSquare(bit);
        const facing = this.#origins.of(DEFENDER, star, occupied);
        const attacked =
          covered & bit ? slice.allAttacks(ATTACKER, slice.attackers, occupied | bit) : covered;
        won[index] = (attacked | facing) & (free ^ bit);
        let legal = (free ^ bit) & ~facing;
        let checkers =
          threatened & bit ? attackers(reach, DEFENDER, defenders, star, occupied, suns, moons) : 0;
        for (; checkers !== 0; checkers &= checkers - 1) {
          legal &= between(lastSquare(checkers & -checkers), star);
        }
        open[index] = legal;
      }
    }
  }

  /**
   * Finds new losses by trying every position, and its captures too.
   *
   * @param smaller - The wins in the tables that captures lead to.
   * @param areFinal - Whether those are complete, so that a capture which saves now always will.
   */
  findAllLosses(number: number, smaller: RowSource, areFinal: boolean): Int32Array {
    const slice = this.slice(number);
    const afterCapture = new Successors(slice, smaller);
    const afterQuiet = new Successors(slice, (_, other) => this.wonRows(other));
    const [won, open] = [this.wonRows(number), this.#open[number] as Int32Array];
    const candidates = this.#candidates;
    for (let arrangement = 0; arrangement < this.layout.arrangements; arrangement++) {
      slice.select(arrangement);
      const first = arrangement * this.layout.rows;
      candidates.stars = 0;
      for (let stars = slice.free, index = first; stars !== 0; stars &= stars - 1, index++) {
        candidates.put(lastSquare(stars & -stars), open[index] as number);
      }
      candidates.tryCaptures(slice, afterCapture);
      for (let stars = slice.free, index = first; stars !== 0; stars &= stars - 1, index++) {
        const star = lastSquare(stars & -stars);
        const row = candidates.rows[star] as number;
        if (areFinal) open[index] = row;
        candidates.putCornered(slice, star, row, won[index] as number);
      }
      this.#confirmLosses(slice, arrangement, afterQuiet, open);
    }
    return this.#writer.finish();
  }

  /** Finds the losses that the latest wins bring about. Captures must have been tried for good. */
  findLosses(number: number, latestWins: ListSource): Int32Array {
    const slice = this.slice(number);
    const afterQuiet = new Successors(slice, (_, other) => this.wonRows(other));
    const [won, open] = [this.wonRows(number), this.#open[number] as Int32Array];
    const { stars: found, rows } = this.#predecessors;
    const candidates = this.#candidates;
    this.#predecessors.addQuietMoves(slice, DEFENDER, latestWins);
    for (let arrangement = 0; arrangement < found.length; arrangement++) {
      if (found[arrangement] === 0) continue;
      slice.select(arrangement);
      candidates.stars = 0;
      for (let stars = found[arrangement] as number; stars !== 0; ) {
        const star = lastSquare(stars);
        stars ^= 1 << star;
        const index = arrangement * this.layout.rows + countBefore(slice.free, star);
        const row = (rows[arrangement * SQUARES + star] as number) & (open[index] as number);
        rows[arrangement * SQUARES + star] = 0;
        if (row !== 0) candidates.putCornered(slice, star, row, won[index] as number);
      }
      found[arrangement] = 0;
      if (candidates.stars !== 0) this.#confirmLosses(slice, arrangement, afterQuiet, open);
    }
    return this.#writer.finish();
  }

  /** Finds the wins that the latest losses bring about, and those by a capture into `smaller` losses. */
  findWins(number: number, latestLosses: ListSource, smaller: RowSource | null): Int32Array {
    const slice = this.slice(number);
    const afterCapture = smaller && new Successors(slice, smaller);
    const won = this.wonRows(number);
    const { stars: found, rows } = this.#predecessors;
    const wins = new StarRows();
    this.#predecessors.addQuietMoves(slice, ATTACKER, latestLosses);
    for (let arrangement = 0; arrangement < found.length; arrangement++) {
      if (found[arrangement] === 0 && !afterCapture) continue;
      slice.select(arrangement);
      if (afterCapture) this.#predecessors.addCaptures(slice, arrangement, afterCapture);
      wins.stars = 0;
      for (let stars = found[arrangement] as number; stars !== 0; ) {
        const star = lastSquare(stars);
        stars ^= 1 << star;
        const index = arrangement * this.layout.rows + countBefore(slice.free, star);
        const row = (rows[arrangement * SQUARES + star] as number) & ~(won[index] as number);
        rows[arrangement * SQUARES + star] = 0;
        won[index] = (won[index] as number) | row;
        wins.put(star, row);
      }
      found[arrangement] = 0;
      this.#writer.add(arrangement, wins);
    }
    return this.#writer.finish();
  }

  /** Parts a list of losses into those in which the defender has no move, and the others. */
  splitEnded(number: number, list: Int32Array): [ended: Int32Array, others: Int32Array] {
    const slice = this.slice(number);
    const frame = new Int32Array(FRAME);
    const [ended, others] = [new StarRows(), new StarRows()];
    const [endedList, otherList] = [new ListWriter(this.layout), new ListWriter(this.layout)];
    for (let at = 0; at < list.length; ) {
      const arrangement = list[at++] as number;
      slice.select(arrangement);
      const { reach, defenders, suns, moons } = slice;
      ended.stars = others.stars = 0;
      for (let stars = list[at++] as number; stars !== 0; ) {
        const star = lastSquare(stars);
        stars ^= 1 << star;
        const foe = slice.attackers | (1 << star);
        const row = list[at++] as number;
        let stuck = 0;
        for (let rest = row; rest !== 0; rest &= rest - 1) {
          const own = defenders | (rest & -rest);
          if (generate(reach, DEFENDER, own, foe, suns, moons, frame, 0) === 0)
            stuck |= rest & -rest;
        }
        ended.put(star, stuck);
        others.put(star, row ^ stuck);
      }
      endedList.add(arrangement, ended);
      otherList.add(arrangement, others);
    }
    return [endedList.finish().slice(), otherList.finish().slice()];
  }

  /** Lists the candidates that no quiet move of a Sun or a Moon saves, and closes them. */
  #confirmLosses(slice: Slice, arrangement: number, won: Successors, open: Int32Array): void {
    const candidates = this.#candidates;
    candidates.tryQuietMoves(slice, won);
    for (let stars = candidates.stars; stars !== 0; ) {
      const star = lastSquare(stars);
      stars ^= 1 << star;
      const index = arrangement * this.layout.rows + countBefore(slice.free, star);
      open[index] = (open[index] as number) ^ (candidates.rows[star] as number);
    }
    this.#writer.add(arrangement, candidates);
  }
}
