import { codeAt, xOf, yOf } from "../../notation/cells";
import { blankSquares, type Evidence, type Tally } from "../evidence";
import type { Position } from "../positions";
import { ProfileTable } from "./profile-table";

/** A position as the rectangle that it claims. */
interface Block {
  readonly position: Position;
  readonly group: number;
  readonly columns: number;
  /** The row below it. */
  readonly floor: number;
  /** How many layouts have a ship here. */
  layouts: number;
}

type GivesUp = (states: number, done: number) => boolean;

/** The state in which every ship is laid. */
const FINISHED = 0;
/** The state of a profile that plainly leads to no layout. */
const DEAD_END = -1;
/** The block of a move that leaves a square as water. */
const WATER = -1;

/**
 * Counts the layouts exactly, or gives `null` as soon as `givesUp` says so. That is told
 * the number of states so far, and the share of the board that is done.
 *
 * It goes through the squares in reading order, and at each starts a ship or leaves water. All that
 * the past means for the future is a profile: how far down each column is settled, and how many
 * ships of each group are left. Pasts with one profile are counted together as one state, and a
 * pass back then tells how many layouts use each position.
 */
export function countLayouts(evidence: Evidence, givesUp: GivesUp): Tally | null {
  return new LayoutCounter(evidence).count(givesUp);
}

class LayoutCounter {
  readonly #evidence: Evidence;
  readonly #blocks: Block[] = [];
  /** The indexes of the blocks that start on each square. */
  readonly #starting: number[][];
  /** For each group, the last square on which a ship can start, and how many squares it claims. */
  readonly #lastStart: number[];
  readonly #area: number[];
  /** How many ships must start on or after each square, to cover the hits. */
  readonly #shipsNeeded: Float64Array;
  readonly #lastHitRow: number[];
  readonly #states: ProfileTable;
  /** The states whose first open square is each square. */
  readonly #waiting: number[][];
  /** For each state, in how many ways it is reached. */
  readonly #ways: number[] = [0];
  /** Four numbers a move: its two states, its block, and how many ships could make it. */
  #moves = new Int32Array(1024);
  #movesEnd = 0;
  /** The profile being worked on: each column's first open row, then each group's ships left. */
  readonly #profile: Uint8Array;

  constructor(evidence: Evidence) {
    const { options, groups, hits } = evidence;
    const squares = { length: codeAt(0, options.height) };
    this.#evidence = evidence;
    this.#starting = Array.from(squares, () => []);
    this.#waiting = Array.from(squares, () => []);
    for (const [group, { positions }] of groups.entries()) {
      for (const position of positions) {
        const [first, last] = [position.cells[0] as number, position.claims.at(-1) as number];
        const columns = Math.min(xOf(last) + 1, options.width) - xOf(first);
        const floor = Math.min(yOf(last) + 1, options.height);
        this.#starting[first]?.push(this.#blocks.length);
        this.#blocks.push({ position, group, columns, floor, layouts: 0 });
      }
    }
    this.#lastStart = groups.map(({ positions }) =>
      Math.max(...positions.map(({ cells }) => cells[0] as number)),
    );
    this.#area = groups.map(({ positions }) => positions[0]?.claims.length as number);
    this.#shipsNeeded = shipsNeeded(evidence);
    this.#lastHitRow = new Array<number>(options.width).fill(-1);
    for (const hit of hits) this.#lastHitRow[xOf(hit)] = yOf(hit);
    this.#profile = new Uint8Array(options.width + groups.length);
    this.#states = new ProfileTable(this.#profile.length);
    // A profile with no ships left stands for the finish.
    this.#states.add(this.#profile);
    this.#profile.set(
      groups.map(({ size }) => size),
      options.width,
    );
  }

  count(givesUp: GivesUp): Tally | null {
    const start = this.#reach();
    if (start !== DEAD_END) this.#ways[start] = 1;
    for (const [square, states] of this.#waiting.entries()) {
      const isHit = this.#evidence.hits.includes(square);
      for (const [index, state] of states.entries()) {
        if (index % 1024 === 0 && givesUp(this.#states.size, square / this.#waiting.length))
          return null;
        this.#expand(state, square, isHit);
      }
    }
    return { layouts: this.#ways[FINISHED] as number, occupied: this.#passBack() };
  }

  #expand(state: number, square: number, isHit: boolean): void {
    const { width } = this.#evidence.options;
    const profile = this.#profile;
    const x = xOf(square);
    const y = yOf(square);
    this.#states.read(state, profile);
    let room = 1;
    while (x + room < width && profile[x + room] === y) room++;
    for (const block of this.#starting[square] as number[]) {
      const { group, columns, floor } = this.#blocks[block] as Block;
      const ships = profile[width + group] as number;
      if (ships === 0 || columns > room) continue;
      for (let column = x; column < x + columns; column++) profile[column] = floor;
      profile[width + group] = ships - 1;
      this.#move(state, block, ships);
      for (let column = x; column < x + columns; column++) profile[column] = y;
      profile[width + group] = ships;
    }
    profile[x] = y + 1;
    if (!isHit) this.#move(state, WATER, 1);
  }

  #move(from: number, block: number, ships: number): void {
    const to = this.#reach();
    if (to === DEAD_END) return;
    (this.#ways[to] as number) += (this.#ways[from] as number) * ships;
    if (this.#movesEnd === this.#moves.length) {
      const longer = new Int32Array(2 * this.#moves.length);
      longer.set(this.#moves);
      this.#moves = longer;
    }
    this.#moves[this.#movesEnd++] = from;
    this.#moves[this.#movesEnd++] = to;
    this.#moves[this.#movesEnd++] = block;
    this.#moves[this.#movesEnd++] = ships;
  }

  /** The state of the profile being worked on. */
  #reach(): number {
    const { width, height, touching } = this.#evidence.options;
    const profile = this.#profile;
    let square = codeAt(0, height);
    let room = touching ? 0 : width + height + 1;
    let hitsLeft = false;
    for (let x = 0; x < width; x++) {
      const y = profile[x] as number;
      square = Math.min(square, codeAt(x, y));
      room += height - y;
      hitsLeft ||= y <= (this.#lastHitRow[x] as number);
    }
    if (!touching) room -= yOf(square);
    let shipsLeft = 0;
    for (let group = 0; group < this.#area.length; group++) {
      const ships = profile[width + group] as number;
      if (ships > 0 && square > (this.#lastStart[group] as number)) return DEAD_END;
      shipsLeft += ships;
      room -= ships * (this.#area[group] as number);
    }
    if (shipsLeft === 0) return hitsLeft ? DEAD_END : FINISHED;
    if (room < 0 || shipsLeft < (this.#shipsNeeded[square] as number)) return DEAD_END;
    const state = this.#states.add(profile);
    if (state === this.#ways.length) {
      this.#ways.push(0);
      this.#waiting[square]?.push(state);
    }
    return state;
  }

  /** The layouts through a move are the ways to its start, times the ways to finish after it. */
  #passBack(): Float64Array {
    const moves = this.#moves;
    const endings = new Float64Array(this.#states.size);
    endings[FINISHED] = 1;
    for (let at = this.#movesEnd - 4; at >= 0; at -= 4) {
      const from = moves[at] as number;
      const block = moves[at + 2] as number;
      const after = (endings[moves[at + 1] as number] as number) * (moves[at + 3] as number);
      (endings[from] as number) += after;
      if (block !== WATER)
        (this.#blocks[block] as Block).layouts += (this.#ways[from] as number) * after;
    }
    const occupied = blankSquares(this.#evidence.options);
    for (const { position, layouts } of this.#blocks) {
      for (const cell of position.cells) (occupied[cell] as number) += layouts;
    }
    return occupied;
  }
}

/** Picks hits of which no ship can cover two, and counts each until a ship could have reached it. */
function shipsNeeded({ options, groups, hits }: Evidence): Float64Array {
  const needed = blankSquares(options);
  const positions = groups.flatMap((group) => group.positions);
  const shared = new Set<number>();
  for (const hit of [...hits].reverse()) {
    if (shared.has(hit)) continue;
    let earliest = hit;
    for (const { cells } of positions) {
      if (!cells.includes(hit)) continue;
      earliest = Math.min(earliest, cells[0] as number);
      for (const cell of cells) shared.add(cell);
    }
    for (let square = 0; square <= earliest; square++) (needed[square] as number)++;
  }
  return needed;
}
