import { expect, test } from "vitest";
import exact from "../fixtures/exact.json";
import { ChessBoard, search } from "../index";
import { readGame } from "../moves/game-state";
import { bookMoves, mirrorPosition } from "./book";
import book from "./book.json";

test("even the smallest search plays a book move, in the mirror image too", () => {
  expect(Object.keys(book).length).toBeGreaterThan(50);
  for (const position of Object.keys(book).flatMap((name) => [name, mirrorPosition(name)])) {
    const board = new ChessBoard(position);
    const moves = bookMoves(readGame(position));
    expect(
      moves.map((move) => board.check(board.turn, move)),
      position,
    ).toEqual(moves.map(() => null));
    expect(moves, position).toContain(search(position, { nodes: 1, megabytes: 1 }).move);
  }
});

test("the book agrees with a separate program, wherever both have a position", () => {
  const shared = exact.cases.filter(([fen]) => bookMoves(readGame(fen)).length > 0);
  expect(shared.length).toBeGreaterThan(0);
  for (const [fen, , , keep] of shared)
    expect(bookMoves(readGame(fen)).sort(), fen).toEqual(keep.split(" "));
});
