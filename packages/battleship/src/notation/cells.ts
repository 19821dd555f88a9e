import { InputReader } from "@games/core";

/** A column's letter, from the left. */
// biome-ignore format: one line reads better than twenty-six
export type Column = "A" | "B" | "C" | "D" | "E" | "F" | "G" | "H" | "I" | "J" | "K" | "L" | "M" | "N" | "O" | "P" | "Q" | "R" | "S" | "T" | "U" | "V" | "W" | "X" | "Y" | "Z";
/** A row's number, from the top. */
// biome-ignore format: one line reads better than twenty-six
export type Row = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26;
/** A square's name. `"A1"` is top left. As an action, it fires at that square. */
export type Cell = `${Column}${Row}`;
/** Which way a ship runs from its first square: to the right, or downward. */
export type Direction = "across" | "down";
/** Where a ship lies, such as `"B7 across"`. As an action, it places the next ship there. */
export type Placement = `${Cell} ${Direction}`;

/** A square's position, counted from 0 at the top left. */
export interface Point {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
}

/** The longest side of a board: one column for each letter. */
export const MAX_SIDE = 26;

// Inside the package, cells and placements travel as numbers. A cell's code is `y * 32 + x`;
// a placement's is its first cell's, plus one of these flags.
export const ACROSS = 1024;
export const DOWN = 2048;

export function codeAt(x: number, y: number): number {
  return (y << 5) | x;
}

export function xOf(code: number): number {
  return code & 31;
}

export function yOf(code: number): number {
  return (code >> 5) & 31;
}

function spellAll(): readonly string[] {
  const names = new Array<string>(DOWN + ACROSS);
  for (let y = 0; y < MAX_SIDE; y++) {
    for (let x = 0; x < MAX_SIDE; x++) {
      const cell = String.fromCharCode(65 + x) + (y + 1);
      names[codeAt(x, y)] = cell;
      names[codeAt(x, y) | ACROSS] = `${cell} across`;
      names[codeAt(x, y) | DOWN] = `${cell} down`;
    }
  }
  return names;
}

// Spelled once, because joining the strings anew would be most of the cost of a game.
const NAMES = /* @__PURE__ */ spellAll();

export function cellOf(code: number): Cell {
  return NAMES[code] as Cell;
}

export function placementOf(code: number): Placement {
  return NAMES[code] as Placement;
}

/** The code of a canonical cell or placement, or -1 for anything else. It allocates nothing. */
export function codeOf(text: string): number {
  if (typeof text !== "string" || text.length < 2) return -1;
  // The length tells the kind, and whether the row has two digits: "B7", "B7 down", "B7 across".
  const { length } = text;
  const flag = length < 7 ? 0 : length < 9 ? DOWN : ACROSS;
  const first = text.charCodeAt(1) - 48;
  const row =
    length === 2 || length === 7 || length === 9 ? first : first * 10 + text.charCodeAt(2) - 48;
  const code = codeAt((text.charCodeAt(0) - 65) & 31, (row - 1) & 31) | flag;
  return NAMES[code] === text ? code : -1;
}

/** The code of a canonical cell, or an error that names what was given. */
export function readCell(cell: InputReader): number {
  const code = codeOf(cell.value as string);
  return code >= 0 && code < ACROSS ? code : cell.expected('a square such as "B7"');
}

/** A column or a row, from 0. A game makes hundreds of squares, so only a wrong one pays for a reader. */
export function readCoordinate(value: number, name: string): number {
  if (Number.isInteger(value) && value >= 0 && value < MAX_SIDE) return value;
  return new InputReader(value, name, "bad-action").integer(0, MAX_SIDE - 1);
}

/**
 * The name of the square in column `x` and row `y`, both counted from 0.
 *
 * @example
 * ```ts
 * import { makeCell, parseCell } from "@games/battleship";
 *
 * console.log(makeCell(1, 6), parseCell("B7")); // => B7 { x: 1, y: 6 }
 * ```
 */
export function makeCell(x: number, y: number): Cell {
  return cellOf(codeAt(readCoordinate(x, "x"), readCoordinate(y, "y")));
}

/** The position of a square. The reverse of {@link makeCell}. */
export function parseCell(cell: Cell): Point {
  const code = readCell(new InputReader(cell, "A cell", "bad-action"));
  return { x: xOf(code), y: yOf(code) };
}
