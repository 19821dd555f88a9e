import { InputReader } from "@games/core";
import { DIGIT_0, LETTER_A, ROW_BITS, ROW_MASK } from "./grid";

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

// Inside the package, cells and placements travel as numbers. A cell's code is `y * ROW + x`;
// a placement's is its first cell's, plus one of these directions.
export const ACROSS = 1024;
export const DOWN = 2048;

export function codeAt(x: number, y: number): number {
  return (y << ROW_BITS) | x;
}

export function xOf(code: number): number {
  return code & ROW_MASK;
}

export function yOf(code: number): number {
  return (code >> ROW_BITS) & ROW_MASK;
}

function spellAll(): readonly string[] {
  const names = new Array<string>(DOWN + ACROSS);
  for (let y = 0; y < MAX_SIDE; y++) {
    for (let x = 0; x < MAX_SIDE; x++) {
      const cell = String.fromCharCode(LETTER_A + x) + (y + 1);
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
  // Games spend much of their time here, so it guesses the code, and then checks the guess against
  // that code's name. The length tells the kind: "B7" has 2, "B7 down" 7 and "B7 across" 9
  // characters, and each has one more if the row has two digits.
  const { length } = text;
  const direction = length < 7 ? 0 : length < 9 ? DOWN : ACROSS;
  const hasOneDigit = length === 2 || length === 7 || length === 9;
  const digit = text.charCodeAt(1) - DIGIT_0;
  const row = hasOneDigit ? digit : digit * 10 + text.charCodeAt(2) - DIGIT_0;
  const code = codeAt((text.charCodeAt(0) - LETTER_A) & ROW_MASK, (row - 1) & ROW_MASK) | direction;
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
