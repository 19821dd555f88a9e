import { codeAt, xOf, yOf } from "../cells";
import type { Berth } from "./berths";
import { blankSquares, type Evidence, type Tally } from "./evidence";

/** A berth as the rectangle that it claims. */
interface Block {
  readonly berth: Berth;
  readonly squadron: number;
  readonly columns: number;
  /** The row below it. */
  readonly floor: number;
}

/** All the ways to settle the squares before some square that leave the same task for the rest. */
interface Front {
  ways: number;
  /** How many ways there are to finish from here. */
  endings: number;
  readonly moves: { readonly to: Front; readonly ships: number; readonly berth?: Berth }[];
}

/**
 * Counts the layouts exactly, or gives `null` if that takes more than `limit` fronts.
 *
 * It goes through the squares in reading order, and at each starts a ship or leaves water. All that
 * the past means for the future is a profile: how far down each column is settled, and how many
 * ships of each squadron are left. Pasts with one profile are counted together, and a pass back
 * then tells how many layouts use each berth.
 */
export function countLayouts(evidence: Evidence, limit: number): Tally | null {
  return new Census(evidence).take(limit);
}

class Census {
  readonly #evidence: Evidence;
  /** The blocks that start on each square. */
  readonly #blocks: Block[][];
  /** The last square on which each squadron can start a ship. */
  readonly #lastStart: number[];
  /** How many ships must start on or after each square, to cover the hits. */
  readonly #shipsNeeded: Float64Array;
  /** The fronts whose first open square is each square, by their profile as text. */
  readonly #waiting: Map<string, Front>[];
  readonly #finish: Front = { ways: 0, endings: 1, moves: [] };
  readonly #lastHitRow: number[];
  #fronts = 0;

  constructor(evidence: Evidence) {
    const { options, squadrons, hits } = evidence;
    const squares = { length: codeAt(0, options.height) };
    this.#evidence = evidence;
    this.#blocks = Array.from(squares, () => []);
    this.#waiting = Array.from(squares, () => new Map());
    this.#lastStart = squadrons.map(({ berths }, squadron) => {
      for (const berth of berths) {
        const [first, last] = [berth.cells[0] as number, Math.max(...berth.claims)];
        const columns = Math.min(xOf(last) + 1, options.width) - xOf(first);
        const floor = Math.min(yOf(last) + 1, options.height);
        this.#blocks[first]?.push({ berth, squadron, columns, floor });
      }
      return Math.max(...berths.map(({ cells }) => cells[0] as number));
    });
    this.#shipsNeeded = shipsNeeded(evidence);
    this.#lastHitRow = new Array<number>(options.width).fill(-1);
    for (const hit of hits) this.#lastHitRow[xOf(hit)] = yOf(hit);
  }

  take(limit: number): Tally | null {
    const { options, squadrons, hits } = this.#evidence;
    const start = this.#reach([...this.#lastHitRow.map(() => 0), ...squadrons.map((s) => s.size)]);
    const visited: Front[] = [];
    if (start) start.ways = 1;
    for (const [square, fronts] of this.#waiting.entries()) {
      const isHit = hits.includes(square);
      for (const [profile, front] of fronts) {
        this.#expand(front, profile, square, isHit);
        visited.push(front);
        if (this.#fronts > limit) return null;
      }
      fronts.clear();
    }
    const occupied = blankSquares(options);
    for (const front of visited.reverse()) {
      for (const { to, ships, berth } of front.moves) {
        const endings = ships * to.endings;
        front.endings += endings;
        if (!berth || endings === 0) continue;
        for (const cell of berth.cells) (occupied[cell] as number) += front.ways * endings;
      }
    }
    return { layouts: this.#finish.ways, occupied };
  }

  #expand(front: Front, text: string, square: number, isHit: boolean): void {
    const { width } = this.#evidence.options;
    const [x, y] = [xOf(square), yOf(square)];
    const profile: number[] = [];
    for (let at = 0; at < text.length; at++) profile.push(text.charCodeAt(at));
    let room = 1;
    while (x + room < width && profile[x + room] === y) room++;
    for (const { berth, squadron, columns, floor } of this.#blocks[square] as Block[]) {
      const ships = profile[width + squadron] as number;
      if (ships === 0 || columns > room) continue;
      const next = profile.slice();
      for (let column = x; column < x + columns; column++) next[column] = floor;
      next[width + squadron] = ships - 1;
      this.#link(front, next, ships, berth);
    }
    profile[x] = y + 1;
    if (!isHit) this.#link(front, profile, 1);
  }

  #link(from: Front, profile: number[], ships: number, berth?: Berth): void {
    const to = this.#reach(profile);
    if (!to) return;
    to.ways += from.ways * ships;
    from.moves.push({ to, ships, berth });
  }

  /** The front with this profile, or `null` if it plainly leads to no layout. */
  #reach(profile: number[]): Front | null {
    const { options, squadrons } = this.#evidence;
    const { width, height, touching } = options;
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
    for (let squadron = 0; squadron < squadrons.length; squadron++) {
      const ships = profile[width + squadron] as number;
      if (ships > 0 && square > (this.#lastStart[squadron] as number)) return null;
      shipsLeft += ships;
      room -= ships * (squadrons[squadron]?.berths[0]?.claims.length as number);
    }
    if (shipsLeft === 0) return hitsLeft ? null : this.#finish;
    if (room < 0 || shipsLeft < (this.#shipsNeeded[square] as number)) return null;
    const text = String.fromCharCode(...profile);
    const fronts = this.#waiting[square] as Map<string, Front>;
    let front = fronts.get(text);
    if (!front) {
      front = { ways: 0, endings: 0, moves: [] };
      fronts.set(text, front);
      this.#fronts++;
    }
    return front;
  }
}

/** Picks hits of which no ship can cover two, and counts each until a ship could have reached it. */
function shipsNeeded({ options, squadrons, hits }: Evidence): Float64Array {
  const needed = blankSquares(options);
  const berths = squadrons.flatMap((squadron) => squadron.berths);
  const shared = new Set<number>();
  for (const hit of [...hits].reverse()) {
    if (shared.has(hit)) continue;
    let earliest = hit;
    for (const { cells } of berths) {
      if (!cells.includes(hit)) continue;
      earliest = Math.min(earliest, cells[0] as number);
      for (const cell of cells) shared.add(cell);
    }
    for (let square = 0; square <= earliest; square++) (needed[square] as number)++;
  }
  return needed;
}
