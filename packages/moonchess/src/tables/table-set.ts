import { MOVE_LIMIT } from "../moves/constants";
import { EVERY_SQUARE, firstSquare } from "../moves/geometry";
import { legalMoves, type Position, positionAfter } from "../moves/position";
import { Checker } from "./checker";
import {
  ATTACKER,
  countPieces,
  keyOf,
  Layouts,
  type Material,
  materialOf,
  oneApart,
} from "./layout";
import { countBefore } from "./square-sets";
import {
  damaged,
  type Header,
  misfit,
  readHeader,
  refusal,
  TableFile,
  type TableReader,
} from "./table-file";
import type { ExactValue, TableSource } from "./types";

export const DRAW: ExactValue = /* @__PURE__ */ Object.freeze({ result: "draw", plies: null });

/** Where a position is in a file. */
interface Address {
  readonly file: TableFile;
  readonly arrangement: number;
  readonly row: number;
  readonly square: number;
}

/** Looks positions up in the tables of a store. */
export class TableSet {
  readonly reach: Int32Array;
  /** The most that any table has. */
  readonly pieces: number;
  readonly #read: TableReader;
  readonly #layouts: Layouts;
  /** By material. A file's layout is worked out when it is first needed. */
  readonly #files = new Map<number, TableFile | null>();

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
    this.#files.set(0, null);
    // A table counts only with all the smaller ones, which its captures lead to.
    for (const smaller of found) {
      for (const material of oneApart(smaller, 1)) {
        const has = (each: Material): boolean => this.#files.has(keyOf(each));
        if (has(material) || !oneApart(material, -1).every(has)) continue;
        const other = headerOf(material);
        if (!other) continue;
        const problem = misfit(other, header);
        if (problem) throw damaged(material, `${problem} than K-K.table, or one is damaged`);
        this.#files.set(keyOf(material), null);
        found.push(material);
      }
    }
    this.reach = header.reach;
    this.pieces = countPieces(found.at(-1) as Material);
    this.#read = new Checker(store).read;
    this.#layouts = new Layouts(header.reach, header.moonSquares);
  }

  covers({ own, foe, suns, moons }: Position): boolean {
    const has = (side: number): boolean => this.#files.has(keyOf(materialOf(side, suns, moons)));
    return (moons & ~this.#layouts.moonSquares) === 0 && has(own) && has(foe);
  }

  /** For a covered position just after a capture: 1, 0 or -1 for a win, a draw or a loss. */
  sign(position: Position): number {
    if (this.#isWon(position)) return 1;
    return this.#lostIn(position) === null ? 0 : -1;
  }

  /** The value of a covered position, `clock` plies after the last capture. */
  value(position: Position, clock: number): ExactValue {
    const isWon = this.#isWon(position);
    const plies = isWon ? this.#wonIn(position) : this.#lostIn(position);
    if (plies === null || (plies > 0 && clock + plies > MOVE_LIMIT)) return DRAW;
    return { result: isWon ? "win" : "loss", plies };
  }

  #isWon(position: Position): boolean {
    const { file, arrangement, row, square } = this.#find(position, position.side, position.own);
    return file.isWon(arrangement, row, square);
  }

  #lostIn(position: Position): number | null {
    const { file, arrangement, row, square } = this.#find(
      position,
      position.side ^ 1,
      position.foe,
    );
    return file.lostIn(arrangement, row, square);
  }

  #wonIn(position: Position): number {
    let fewest = MOVE_LIMIT;
    for (const [from, to] of legalMoves(this.reach, position)) {
      const plies = this.#lostIn(positionAfter(position, from, to));
      if (plies !== null) fewest = Math.min(fewest, (position.foe >> to) & 1 ? 1 : plies + 1);
    }
    return fewest;
  }

  /** The position's place in the table in which `side`, who has `pieces`, is the attacker. */
  #find({ own, foe, suns, moons }: Position, side: number, pieces: number): Address {
    const material = materialOf(pieces, suns, moons);
    const file =
      this.#files.get(keyOf(material)) ?? new TableFile(this.#layouts.of(material), this.#read);
    this.#files.set(keyOf(material), file);
    const { layout } = file;
    const turn = (set: number): number =>
      side === ATTACKER ? set : this.#layouts.halfTurn.forward.of(set);
    const { slice, symmetry } = layout.placeOf(turn(moons & pieces), turn(moons & ~pieces));
    const map = (set: number): number => symmetry.forward.of(turn(set));
    const stars = (own | foe) & ~(suns | moons);
    const inSlice = layout.arrangementOf(map(suns & pieces), map(suns & ~pieces), map(moons));
    return {
      file,
      arrangement: slice * layout.arrangements + inSlice,
      row: countBefore(EVERY_SQUARE ^ map(suns | moons), firstSquare(map(stars & pieces))),
      square: firstSquare(map(stars & ~pieces)),
    };
  }
}
