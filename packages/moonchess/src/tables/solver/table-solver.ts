// Retrograde analysis, a row of positions at a time. With the attacker to move, a position is won if
// one move leads to a lost one. With the defender to move, it is lost if every move leads to a won one.
//
// A position in which the attacker could take the Star counts as won from the outset, and one in
// which the defender could is never lost. So an illegal move never helps, and needs no test.
import { FRAME } from "../../moves/constants";
import { between, firstSquare, lastSquare } from "../../moves/geometry";
import { generate } from "../../moves/move-generator";
import { ATTACKER, DEFENDER, type Layout } from "../layout";
import { LossCandidates } from "./loss-candidates";
import { forEachRow, type ListSource, ListWriter } from "./position-list";
import { Predecessors } from "./predecessors";
import { listSuns, Slice } from "./slice";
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
  readonly #predecessors: Predecessors;
  readonly #writer: ListWriter;
  readonly #candidates = new LossCandidates();

  /** `won` gets the rows of the whole table, with the attacker to move. */
  constructor(layout: Layout, won: Int32Array) {
    this.layout = layout;
    this.#won = won;
    this.#sunList = listSuns(layout);
    this.#predecessors = new Predecessors(layout);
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
      const { occupied, free, defenders } = slice;
      const covered = slice.allAttacks(ATTACKER, slice.attackers, occupied);
      const threatened = slice.allAttacks(DEFENDER, defenders, occupied);
      for (let stars = free; stars !== 0; stars &= stars - 1, index++) {
        const star = firstSquare(stars);
        const bit = 1 << star;
        const facing = slice.starOrigins(DEFENDER, star, occupied);
        const attacked =
          covered & bit ? slice.allAttacks(ATTACKER, slice.attackers, occupied | bit) : covered;
        won[index] = (attacked | facing) & (free ^ bit);
        let legal = (free ^ bit) & ~facing;
        for (let rest = threatened & bit ? defenders : 0; rest !== 0; rest &= rest - 1) {
          const from = firstSquare(rest);
          if (slice.attacks(DEFENDER, from, occupied) & bit) legal &= between(from, star);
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
      for (let stars = slice.free, index = first; stars !== 0; stars &= stars - 1, index++) {
        candidates.put(firstSquare(stars), open[index] as number);
      }
      candidates.tryCaptures(slice, afterCapture);
      for (let stars = slice.free, index = first; stars !== 0; stars &= stars - 1, index++) {
        const star = firstSquare(stars);
        const row = candidates.rows[star] as number;
        if (areFinal) open[index] = row;
        candidates.putCornered(slice, star, row, won[index] as number);
      }
      candidates.tryQuietMoves(slice, afterQuiet);
      this.#close(slice, open);
    }
    return this.#writer.finish();
  }

  /** Finds the losses that the latest wins bring about. Captures must have been tried for good. */
  findLosses(number: number, latestWins: ListSource): Int32Array {
    const slice = this.slice(number);
    const afterQuiet = new Successors(slice, (_, other) => this.wonRows(other));
    const [won, open] = [this.wonRows(number), this.#open[number] as Int32Array];
    const found = this.#predecessors;
    found.addQuietMoves(slice, DEFENDER, latestWins);
    for (let arrangement = 0; arrangement < found.stars.length; arrangement++) {
      if (found.stars[arrangement] === 0) continue;
      slice.select(arrangement);
      for (let stars = found.stars[arrangement] as number; stars !== 0; ) {
        const star = lastSquare(stars);
        stars ^= 1 << star;
        const index = slice.indexOf(star);
        const row = found.take(arrangement, star) & (open[index] as number);
        if (row !== 0) this.#candidates.putCornered(slice, star, row, won[index] as number);
      }
      if (this.#candidates.stars === 0) continue;
      this.#candidates.tryQuietMoves(slice, afterQuiet);
      this.#close(slice, open);
    }
    found.stars.fill(0);
    return this.#writer.finish();
  }

  /** Finds the wins that the latest losses bring about, and those by a capture into `smaller` losses. */
  findWins(number: number, latestLosses: ListSource, smaller: RowSource | null): Int32Array {
    const slice = this.slice(number);
    const afterCapture = smaller && new Successors(slice, smaller);
    const won = this.wonRows(number);
    const found = this.#predecessors;
    found.addQuietMoves(slice, ATTACKER, latestLosses);
    for (let arrangement = 0; arrangement < found.stars.length; arrangement++) {
      if (found.stars[arrangement] === 0 && !afterCapture) continue;
      slice.select(arrangement);
      if (afterCapture) found.addCaptures(slice, afterCapture);
      for (let stars = found.stars[arrangement] as number; stars !== 0; ) {
        const star = lastSquare(stars);
        stars ^= 1 << star;
        const index = slice.indexOf(star);
        const row = found.take(arrangement, star) & ~(won[index] as number);
        (won[index] as number) |= row;
        this.#writer.add(arrangement, star, row);
      }
    }
    found.stars.fill(0);
    return this.#writer.finish();
  }

  /** Parts a list of losses into those in which the defender has no move, and the others. */
  splitEnded(number: number, list: Int32Array): [ended: Int32Array, others: Int32Array] {
    const slice = this.slice(number);
    const frame = new Int32Array(FRAME);
    const [ended, others] = [new ListWriter(this.layout), new ListWriter(this.layout)];
    forEachRow(slice, list, (star, row) => {
      const { reach, arrangement, defenders, suns, moons } = slice;
      const foe = slice.attackers | (1 << star);
      let stuck = 0;
      for (let rest = row; rest !== 0; rest &= rest - 1) {
        const own = defenders | (rest & -rest);
        if (generate(reach, DEFENDER, own, foe, suns, moons, frame, 0) === 0) stuck |= rest & -rest;
      }
      ended.add(arrangement, star, stuck);
      others.add(arrangement, star, row ^ stuck);
    });
    return [ended.finish().slice(), others.finish().slice()];
  }

  /** The candidates that are left have no defence. Moves them from `open` to the list. */
  #close(slice: Slice, open: Int32Array): void {
    const candidates = this.#candidates;
    while (candidates.stars !== 0) {
      const star = lastSquare(candidates.stars);
      candidates.stars ^= 1 << star;
      (open[slice.indexOf(star)] as number) ^= candidates.rows[star] as number;
      this.#writer.add(slice.arrangement, star, candidates.rows[star] as number);
    }
  }
}
