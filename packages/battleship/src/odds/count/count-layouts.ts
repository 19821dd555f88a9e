import { codeAt, xOf, yOf } from "../../notation/cells";
import { blankSquares, type Estimate, type Evidence } from "../evidence";
import { doubled, ProfileTable } from "./profile-table";

/** A position as the rectangle that it claims. */
interface Block {
  readonly cells: readonly number[];
  readonly group: number;
  readonly columns: number;
  /** The row below it. */
  readonly floor: number;
  /** How many layouts have a ship here. */
  layouts: number;
}

/** The state in which every ship is laid. */
const FINISHED = 0;
/** In place of a square to go on from: the profile plainly leads to no layout, or is a whole one. */
const DEAD_END = -1;
const NO_SHIPS_LEFT = -2;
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
export function countLayouts(
  evidence: Evidence,
  givesUp: (states: number, done: number) => boolean,
): Estimate | null {
  const { options, groups, hits } = evidence;
  const { width, height } = options;
  const blocks = blocksOf(evidence);
  const nextSquare = lookAhead(evidence);
  /** For each square, the indexes of the blocks that start on it, and the states that go on from it. */
  const starting = Array.from({ length: codeAt(0, height) }, (): number[] => []);
  const waiting = starting.map((): number[] => []);
  /** A profile has each column's first open row, and then each group's ships left. */
  const states = new ProfileTable(width + groups.length);
  const { profile } = states;
  /** For each state, in how many ways it is reached. */
  const ways = [0];
  /** Four numbers a move: its two states, its block, and how many ships could make it. */
  let moves: Int32Array = new Int32Array(1024);
  let movesEnd = 0;

  /** Adds so many ways to the state of the profile, and gives that state. */
  function reach(count: number): number {
    const square = nextSquare(profile);
    if (square === DEAD_END) return DEAD_END;
    const state = square === NO_SHIPS_LEFT ? FINISHED : states.add();
    if (state === ways.length) {
      ways.push(0);
      waiting[square]?.push(state);
    }
    (ways[state] as number) += count;
    return state;
  }

  function move(from: number, block: number, ships: number): void {
    const to = reach((ways[from] as number) * ships);
    if (to === DEAD_END) return;
    if (movesEnd === moves.length) moves = doubled(moves);
    moves[movesEnd++] = from;
    moves[movesEnd++] = to;
    moves[movesEnd++] = block;
    moves[movesEnd++] = ships;
  }

  function expand(state: number, square: number, isHit: boolean): void {
    const x = xOf(square);
    const y = yOf(square);
    states.load(state);
    let room = 1;
    while (x + room < width && profile[x + room] === y) room++;
    for (const block of starting[square] as number[]) {
      const { group, columns, floor } = blocks[block] as Block;
      const ships = profile[width + group] as number;
      if (ships === 0 || columns > room) continue;
      for (let column = x; column < x + columns; column++) profile[column] = floor;
      profile[width + group] = ships - 1;
      move(state, block, ships);
      for (let column = x; column < x + columns; column++) profile[column] = y;
      profile[width + group] = ships;
    }
    profile[x] = y + 1;
    if (!isHit) move(state, WATER, 1);
  }

  for (const [index, { cells }] of blocks.entries()) starting[cells[0] as number]?.push(index);
  // A profile with no ships left stands for the finish.
  states.add();
  for (const [group, { size }] of groups.entries()) profile[width + group] = size;
  reach(1);
  for (const [square, here] of waiting.entries()) {
    const isHit = hits.includes(square);
    for (let index = 0; index < here.length; index++) {
      if (index % 1024 === 0 && givesUp(states.size, square / waiting.length)) return null;
      expand(here[index] as number, square, isHit);
    }
  }
  passBack(moves.subarray(0, movesEnd), ways, blocks);
  const occupied = blankSquares(options);
  for (const { cells, layouts } of blocks) {
    for (const cell of cells) (occupied[cell] as number) += layouts;
  }
  const layouts = ways[FINISHED] as number;
  return { odds: occupied.map((ships) => ships && ships / layouts), error: 0, layouts };
}

function blocksOf({ options, groups }: Evidence): Block[] {
  return groups.flatMap(({ positions }, group) =>
    positions.map(({ placement, cells, claims }) => {
      const last = claims.at(-1) as number;
      const columns = Math.min(xOf(last) + 1, options.width) - xOf(placement);
      return { cells, group, columns, floor: Math.min(yOf(last) + 1, options.height), layouts: 0 };
    }),
  );
}

/** The layouts through a move are the ways to its start, times the ways to finish after it. */
function passBack(moves: Int32Array, ways: readonly number[], blocks: readonly Block[]): void {
  const endings = new Float64Array(ways.length);
  endings[FINISHED] = 1;
  for (let at = moves.length - 4; at >= 0; at -= 4) {
    const from = moves[at] as number;
    const block = moves[at + 2] as number;
    const after = (endings[moves[at + 1] as number] as number) * (moves[at + 3] as number);
    (endings[from] as number) += after;
    if (block !== WATER) (blocks[block] as Block).layouts += (ways[from] as number) * after;
  }
}

/** Makes the function that gives a profile's first open square, `NO_SHIPS_LEFT` or `DEAD_END`. */
function lookAhead(evidence: Evidence): (profile: Uint8Array) => number {
  const { options, groups, hits } = evidence;
  const { width, height, touching } = options;
  const lastStarts = groups.map(({ positions }) =>
    Math.max(...positions.map(({ cells }) => cells[0] as number)),
  );
  const areas = groups.map(({ positions }) => positions[0]?.claims.length as number);
  const needed = shipsNeeded(evidence);
  const lastHitRows = new Array<number>(width).fill(-1);
  for (const hit of hits) lastHitRows[xOf(hit)] = yOf(hit);
  return (profile) => {
    let square = codeAt(0, height);
    let room = touching ? 0 : width + height + 1;
    let hitsLeft = false;
    for (let x = 0; x < width; x++) {
      const y = profile[x] as number;
      square = Math.min(square, codeAt(x, y));
      room += height - y;
      hitsLeft ||= y <= (lastHitRows[x] as number);
    }
    if (!touching) room -= yOf(square);
    let shipsLeft = 0;
    for (let group = 0; group < areas.length; group++) {
      const ships = profile[width + group] as number;
      if (ships > 0 && square > (lastStarts[group] as number)) return DEAD_END;
      shipsLeft += ships;
      room -= ships * (areas[group] as number);
    }
    if (shipsLeft === 0) return hitsLeft ? DEAD_END : NO_SHIPS_LEFT;
    return room < 0 || shipsLeft < (needed[square] as number) ? DEAD_END : square;
  };
}

/**
 * How many ships must start on or after each square, to cover the hits. It picks hits of which no
 * ship can cover two, and counts each until a ship could have reached it.
 */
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
