// The rules again, written as plainly as possible and sharing no code with the engine, and random
// variants and positions to compare the two on.
import { isGameError, type Rng } from "@games/core";
import { ChessBoard, type Variant } from "./index";

const KINDS = { k: "star", s: "sun", m: "moon" };
const seatOf = (letter) => (letter < "a" ? 0 : 1);

/** The letter on each occupied square, by the square's name. */
function piecesOf(fen: string) {
  const pieces = {};
  const rows = fen.split(" ")[0].replace(/\d/g, (run) => ".".repeat(Number(run)));
  rows.split("/").forEach((row, y) => {
    [...row].forEach((letter, x) => {
      if (letter !== ".") pieces["abcde"[x] + (5 - y)] = letter;
    });
  });
  return pieces;
}

function reachable({ moves }: Variant, pieces, seat: number): string[] {
  const found = new Set<string>();
  const facing = seat === 0 ? 1 : -1;
  for (const [from, letter] of Object.entries<string>(pieces)) {
    if (seatOf(letter) !== seat) continue;
    for (const { dx, dy, range } of moves[KINDS[letter.toLowerCase()]]) {
      for (let step = 1; step <= range; step++) {
        const file = "abcde"["abcde".indexOf(from[0]) + dx * facing * step];
        const rank = Number(from[1]) + dy * facing * step;
        if (!file || rank < 1 || rank > 5) break;
        const other = pieces[file + rank];
        if (!other || seatOf(other) !== seat) found.add(from + file + rank);
        if (other) break;
      }
    }
  }
  return [...found];
}

export function plainMoves(variant: Variant, fen: string): string[] {
  const seat = fen.split(" ")[1] === "w" ? 0 : 1;
  const pieces = piecesOf(fen);
  const isSafe = (move) => {
    const { [move.slice(0, 2)]: mover, ...after } = pieces;
    after[move.slice(2)] = mover;
    return reachable(variant, after, 1 - seat).every(
      (reply) => after[reply.slice(2)] !== "Kk"[seat],
    );
  };
  return reachable(variant, pieces, seat).filter(isSafe).sort();
}

/** Whether the side to move can force a win within `plies`, by trying everything. */
export function winsWithin(board: ChessBoard, plies: number): boolean {
  return plies > 0 && nextBoards(board).some((next) => losesWithin(next, plies - 1));
}

export function losesWithin(board: ChessBoard, plies: number): boolean {
  if (board.outcome) return board.outcome.winner !== null;
  return plies > 1 && nextBoards(board).every((next) => winsWithin(next, plies - 1));
}

export function nextBoards(board: ChessBoard): ChessBoard[] {
  return board.legalActions(board.turn).map((move) => {
    const next = board.clone();
    next.step([move]);
    return next;
  });
}

/** Lopsided move lists: each direction is there or not, with any range. */
export function randomVariant(rng: Rng): Variant {
  const strides = () =>
    [0, 1, 2, 3, 5, 6, 7, 8]
      .filter(() => rng.int(5) < 3)
      .map((way) => ({ dx: (way % 3) - 1, dy: Math.floor(way / 3) - 1, range: 1 + rng.int(4) }));
  const moves = { sun: strides(), moon: strides(), star: strides() };
  return { start: "smkms/mmmmm/5/MMMMM/SMKMS w", moves } as Variant;
}

/** A legal position with the Stars and `others` more pieces. */
export function randomBoard(variant, others: number, rng: Rng): ChessBoard {
  for (;;) {
    const boxes = Array(25).fill("1");
    for (const letter of ["K", "k", ...Array.from({ length: others }, () => "SMsm"[rng.int(4)])]) {
      let box = rng.int(25);
      while (boxes[box] !== "1") box = rng.int(25);
      boxes[box] = letter;
    }
    const layout = boxes.join("").match(/.{5}/g).join("/");
    try {
      return new ChessBoard({ variant, fen: `${layout} ${"wb"[rng.int(2)]}` });
    } catch (error) {
      if (!isGameError(error) || !error.message.includes("waiting side")) throw error;
    }
  }
}
