/**
 * Moonchess as numbers, for programs that learn.
 *
 * @module @games/moonchess/encoding
 */
import type { Encoding } from "@games/core";
import type { MoonchessTypes, MoonchessView } from "./types";

const SIDE = 5;
const AREA = SIDE * SIDE;
const DIGIT_0 = 48;
const CAPITAL_A = 65;
const SMALL_A = 97;
/** The codes of `k` and `s`. */
const STAR = 107;
const SUN = 115;
const MOVE_LIMIT = 50;

/**
 * The actions are the 320 pairs of squares on a line, in alphabetical order, which serve every
 * variant. The tensor is 9 planes of 5 by 5, with a5 first: the seat's Star, Suns and Moons; its
 * rival's; 1 for Player 2; the plies since a capture over 50; and the position's earlier
 * occurrences over 2.
 */
export function moonchessEncoding(): Encoding<MoonchessTypes> {
  const squares = [..."abcde"].flatMap((file, x) =>
    [1, 2, 3, 4, 5].map((y) => ({ name: file + y, x, y })),
  );
  const actions = squares.flatMap((from) =>
    squares.flatMap((to) => {
      const [across, up] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
      return from !== to && (across === up || across * up === 0) ? [from.name + to.name] : [];
    }),
  );
  return { actions, shape: [9, SIDE, SIDE], write };
}

// It reads characters by their codes, as training calls it millions of times.
function write({ fen, earlier }: MoonchessView, seat: number, out: Float32Array): void {
  let at = 0;
  for (let square = 0; square < AREA; at++) {
    const code = fen.charCodeAt(at);
    if (code < CAPITAL_A) square += Math.max(0, code - DIGIT_0);
    else {
      const isOwn = code < SMALL_A === (seat === 0);
      const small = code | (SMALL_A - CAPITAL_A);
      const kind = small === STAR ? 0 : small === SUN ? 1 : 2;
      out[(isOwn ? kind : 3 + kind) * AREA + square++] = 1;
    }
  }
  let plies = 0;
  for (let digit = at + " w - - ".length; fen[digit] !== " "; digit++) {
    plies = plies * 10 + fen.charCodeAt(digit) - DIGIT_0;
  }
  let repeats = 0;
  // A position can come again after four plies, and then after every second one.
  for (let back = earlier.length - 4; back >= 0; back -= 2) {
    if (fen.startsWith(earlier[back] as string)) repeats++;
  }
  for (let square = 0; square < AREA; square++) {
    out[6 * AREA + square] = seat;
    out[7 * AREA + square] = plies / MOVE_LIMIT;
    out[8 * AREA + square] = repeats / 2;
  }
}
