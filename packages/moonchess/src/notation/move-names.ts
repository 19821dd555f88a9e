import { InputReader } from "@games/core";
import { SIZE } from "../moves/geometry";
import type { Move, Square } from "../types";

/**
 * Two squares, with whatever people, other programs and our own screens write around them: a piece
 * before, a sign between, and after them marks such as "+" and "!?", or ", takes a Sun, check".
 */
const TYPED_MOVE =
  /^(?:sun|moon|star|[smk])?\s*([a-e][1-5])\s*(?:[-–x×]|to)?\s*([a-e][1-5])\s*[+#]*[!?]*(?:, takes a \w+)?(?:, check)?\.?$/i;
const FILE_A = /* @__PURE__ */ "a".charCodeAt(0);
const RANK_1 = /* @__PURE__ */ "1".charCodeAt(0);
const LONGEST_TYPED = 100;

export function squareName(square: number): Square {
  return `${"abcde"[Math.floor(square / SIZE)]}${(square % SIZE) + 1}` as Square;
}

/** The square named at `index` of `text`, or -1. */
export function squareIn(text: string, index: number): number {
  const file = text.charCodeAt(index) - FILE_A;
  const rank = text.charCodeAt(index + 1) - RANK_1;
  return file >= 0 && file < SIZE && rank >= 0 && rank < SIZE ? file * SIZE + rank : -1;
}

// Made once, so that listing the legal moves builds no strings.
const MOVE_NAMES = /* @__PURE__ */ Array.from(
  { length: 1024 },
  (_, move): Move => `${squareName(move >> 5)}${squareName(move & 31)}`,
);

export const moveName = (move: number): Move => MOVE_NAMES[move] as Move;

/** A move as one number, `from << 5 | to`. It is negative for anything but two squares. */
export function moveCode(text: unknown): number {
  if (typeof text !== "string" || text.length !== 4) return -1;
  return (squareIn(text, 0) << 5) | squareIn(text, 2);
}

export function isMove(text: unknown): text is Move {
  return moveCode(text) >= 0;
}

export function parseMove(text: string): Move {
  if (isMove(text)) return text;
  const match =
    typeof text === "string" && text.length <= LONGEST_TYPED && TYPED_MOVE.exec(text.trim());
  if (match) return `${match[1]}${match[2]}`.toLowerCase() as Move;
  const reader = new InputReader(text, "A move", "bad-action");
  return reader.expected("two squares from a1 to e5, such as a2b3");
}
