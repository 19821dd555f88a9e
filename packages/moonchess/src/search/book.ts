// The default variant's opening book, made by bench/moonchess/make-book.ts. It has the positions near
// the start in which the search goes wrong, each with the moves that keep its exact result.
import type { GameState } from "../moves/game-state";
import { makePosition } from "../notation/fen";
import { builtInName } from "../pieces/variants";
import type { Move } from "../types";
import book from "./book.json";

/** The first two fields of a FEN, with the files in reverse. */
export function mirrorPosition(position: string): string {
  return position.replace(/\w{2,}/g, (rank) => [...rank].reverse().join(""));
}

/** The book's moves, which are none in a position that it does not have. */
export function bookMoves({ set, position }: GameState): Move[] {
  const entries: Readonly<Record<string, string | undefined>> = book;
  const name = makePosition(position);
  // It has only one of each two mirror images.
  const mirrored = entries[mirrorPosition(name)]?.replace(/[a-e]/g, (file) =>
    "edcba".charAt("abcde".indexOf(file)),
  );
  const moves = entries[name] ?? mirrored;
  return moves && builtInName(set.reach) === "moonchess" ? (moves.split(" ") as Move[]) : [];
}
