import { InputReader } from "@games/core";
import { MOVE_LIMIT } from "../moves/constants";
import { advance, drawReason, readGame, type Situation } from "../moves/game-state";
import { countSquares, EVERY_SQUARE, firstSquare } from "../moves/geometry";
import { captures, legalMoves, type Position, positionAfter } from "../moves/position";
import { parseFen } from "../notation/fen";
import { moveName } from "../notation/move-names";
import type { MoonchessView } from "../types";
import { Checker } from "./checker";
import { assertFits, createHandle } from "./handles";
import {
  countPieces,
  keyOf,
  type Layout,
  Layouts,
  type Material,
  materialOf,
  oneApart,
} from "./layout";
import { countBefore } from "./square-sets";
import { damaged, type Header, misfit, readHeader, refusal, startsOf, WORD } from "./table-file";
import type { ExactMove, ExactValue, TableSource, Tables } from "./types";

const DRAW: ExactValue = /* @__PURE__ */ Object.freeze({ result: "draw", plies: null });
const OPPOSITE = { win: "loss", draw: "draw", loss: "win" } as const;

/** Where a position is. The arrangement counts through the whole table, and the row within it. */
type Address = [layout: Layout, arrangement: number, row: number, square: number];

/**
 * Opens the tables that {@link solveTables} put in a store. They stay there, and a look-up reads a
 * few kilobytes. Throws if there are none, or if one is cut short or foreign. A look-up, and so a
 * search or a bot, throws if what it reads is damaged. A table whose checksums are missing is
 * checked whole when it is first used.
 */
export function openTables(store: TableSource): Tables {
  const set = new TableSet(store);
  const read = (source: MoonchessView | string): Situation => {
    if (typeof source === "string") {
      return { ...parseFen(new InputReader(source, "The FEN"), set.reach), earlier: [] };
    }
    const game = readGame(source);
    assertFits("tables", set, game.set.reach);
    return game;
  };
  const tables: Tables = {
    pieces: set.pieces,
    probe: (source) => set.value(read(source)),
    probeMoves: (source) => set.moves(read(source)),
  };
  return createHandle("tables", tables, set);
}

/** Looks positions up in the tables of a store. */
export class TableSet {
  readonly reach: Int32Array;
  /** The most that any table has. */
  readonly pieces: number;
  readonly #checker: Checker;
  readonly #layouts: Layouts;
  /** The keys of the materials that have a table. */
  readonly #keys = new Set([0]);

  /** Checks every table's header. The rest is checked as it is read. */
  constructor(store: TableSource) {
    const headerOf = (material: Material): Header | null => {
      const header = readHeader(store, material);
      if (typeof header === "string") throw damaged(material, header);
      return header;
    };
    const found: Material[] = [[0, 0, 0, 0]];
    const header = headerOf([0, 0, 0, 0]);
    if (!header) throw refusal("There are no tables here: K-K.table is missing.");
    const has = (material: Material): boolean => this.#keys.has(keyOf(material));
    // A table counts only with all the smaller ones, which its captures lead to.
    for (const smaller of found) {
      for (const material of oneApart(smaller, 1)) {
        if (has(material) || !oneApart(material, -1).every(has)) continue;
        const other = headerOf(material);
        if (!other) continue;
        const problem = misfit(other, header);
        if (problem) throw damaged(material, `${problem} than K-K.table, or one is damaged`);
        this.#keys.add(keyOf(material));
        found.push(material);
      }
    }
    this.reach = header.reach;
    this.pieces = countPieces(found.at(-1) as Material);
    this.#checker = new Checker(store);
    this.#layouts = new Layouts(header.reach, header.moonSquares);
  }

  covers({ own, foe, suns, moons }: Position): boolean {
    const has = (side: number): boolean => this.#keys.has(keyOf(materialOf(side, suns, moons)));
    return (moons & ~this.#layouts.moonSquares) === 0 && has(own) && has(foe);
  }

  /** For a covered position just after a capture: 1, 0 or -1 for a win, a draw or a loss. */
  sign(position: Position): number {
    if (this.#isWon(position)) return 1;
    return this.#lostIn(position) === null ? 0 : -1;
  }

  value(game: Situation): ExactValue | null {
    const { position, clock } = game;
    if (!this.covers(position)) return null;
    const isWon = this.#isWon(position);
    const plies = isWon ? this.#wonIn(position) : this.#lostIn(position);
    if (plies === null) return DRAW;
    if (plies > 0 && (clock + plies > MOVE_LIMIT || drawReason(game))) return DRAW;
    return { result: isWon ? "win" : "loss", plies };
  }

  /** Every legal move, best first: the quickest win, or the longest defence. */
  moves(game: Situation): ExactMove[] | null {
    const { position, clock, moveNumber, earlier } = game;
    if (!this.covers(position)) return null;
    if (drawReason(game)) return [];
    const moves = legalMoves(this.reach, position).map((move): ExactMove => {
      const next = advance({ position, clock, moveNumber, earlier: earlier.slice() }, move);
      const { result, plies } = this.value(next) as ExactValue;
      const distance = plies === null ? null : captures(position, move) ? 1 : plies + 1;
      return { move: moveName(move), result: OPPOSITE[result], plies: distance };
    });
    return moves.sort((a, b) => meritOf(b) - meritOf(a));
  }

  #isWon(position: Position): boolean {
    const [layout, arrangement, row, square] = this.#find(position, position.side);
    const offset = startsOf(layout).won + (arrangement * layout.rows + row) * WORD;
    return ((this.#checker.wordAt(layout, offset) >> square) & 1) === 1;
  }

  /** The distance of a loss, or `null` if the position is not lost. */
  #lostIn(position: Position): number | null {
    const [layout, arrangement, row, square] = this.#find(position, position.side ^ 1);
    const { lost, offsets, distances } = startsOf(layout);
    const rowAt = (index: number): number =>
      this.#checker.wordAt(layout, lost + (arrangement * layout.rows + index) * WORD);
    if (((rowAt(row) >> square) & 1) === 0) return null;
    let index = this.#checker.wordAt(layout, offsets + arrangement * WORD);
    for (let earlier = 0; earlier < row; earlier++) index += countSquares(rowAt(earlier));
    return this.#checker.byteAt(layout, distances + index + countBefore(rowAt(row), square));
  }

  #wonIn(position: Position): number {
    let fewest = MOVE_LIMIT;
    for (const move of legalMoves(this.reach, position)) {
      const plies = this.#lostIn(positionAfter(position, move));
      if (plies !== null) fewest = Math.min(fewest, captures(position, move) ? 1 : plies + 1);
    }
    return fewest;
  }

  /** The position's place in the table in which the seat `attacker` is the attacker. */
  #find({ side, own, foe, suns, moons }: Position, attacker: number): Address {
    const pieces = side === attacker ? own : foe;
    const layout = this.#layouts.of(materialOf(pieces, suns, moons));
    const turn = (set: number): number => (attacker === 0 ? set : this.#layouts.halfTurn.of(set));
    const { slice, symmetry } = layout.placeOf(turn(moons & pieces), turn(moons & ~pieces));
    const map = (set: number): number => symmetry.forward.of(turn(set));
    const stars = (own | foe) & ~(suns | moons);
    const inSlice = layout.arrangementOf(map(suns & pieces), map(suns & ~pieces), map(moons));
    const row = countBefore(EVERY_SQUARE ^ map(suns | moons), firstSquare(map(stars & pieces)));
    return [layout, slice * layout.arrangements + inSlice, row, firstSquare(map(stars & ~pieces))];
  }
}

/** Greater for a better value. */
export function meritOf({ result, plies }: ExactValue): number {
  if (plies === null) return 0;
  return (result === "win" ? 1 : -1) / (1 + plies);
}
