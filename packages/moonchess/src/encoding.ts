/**
 * Moonchess as numbers, for programs that learn.
 *
 * @module @games/moonchess/encoding
 */
import type { Encoding } from "@games/core";
import type { MoonchessTypes, MoonchessView } from "./types";

const SIDE = 5;
const AREA = SIDE * SIDE;
/** For each seat, the pieces' letters in the order of their planes. */
const PLANES = ["KSMksm", "ksmKSM"];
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

function write({ fen, earlier }: MoonchessView, seat: number, out: Float32Array): void {
  const planes = PLANES[seat] as string;
  let at = 0;
  for (let square = 0; square < AREA; at++) {
    const letter = fen[at] as string;
    if (letter > "9") out[planes.indexOf(letter) * AREA + square++] = 1;
    else if (letter !== "/") square += Number(letter);
  }
  const position = fen.slice(0, at + " w".length);
  const plies = Number.parseInt(fen.slice(at + " w - - ".length), 10);
  let repeats = 0;
  for (const other of earlier) if (other === position) repeats++;
  for (let square = 0; square < AREA; square++) {
    out[6 * AREA + square] = seat;
    out[7 * AREA + square] = plies / MOVE_LIMIT;
    out[8 * AREA + square] = repeats / 2;
  }
}
