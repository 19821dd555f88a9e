import type { BattleshipOptions } from "../types";
import { codeAt, xOf, yOf } from "./cells";

// A symmetry of the board is any sum of these. Only a square board can be transposed.
export const MIRROR_X = 1;
export const MIRROR_Y = 2;
export const TRANSPOSE = 4;

/** The code of the square that a symmetry takes this one to. It mirrors first, and then transposes. */
export function imageOf(code: number, symmetry: number, board: BattleshipOptions): number {
  const x = symmetry & MIRROR_X ? board.width - 1 - xOf(code) : xOf(code);
  const y = symmetry & MIRROR_Y ? board.height - 1 - yOf(code) : yOf(code);
  return symmetry & TRANSPOSE ? codeAt(y, x) : codeAt(x, y);
}
