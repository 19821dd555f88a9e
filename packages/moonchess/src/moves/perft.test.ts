import { describe, expect, test } from "vitest";
import reference from "../fixtures/perft.json";
import { ChessBoard, perft } from "../index";

const MOST_LEAVES = 1_000_000;

describe.each(reference.cases)("$variant: $name", ({ variant, fen, ...expected }) => {
  test("has the reference's moves and check", () => {
    const board = new ChessBoard({ variant, fen });
    // The reference ignores the draw rules, and a drawn game has no legal actions.
    const isDrawn = !/[sm]/i.test(fen);
    expect(board.legalActions(board.turn)).toEqual(isDrawn ? [] : expected.moves);
    expect(board.inCheck).toBe(expected.inCheck);
    expect(board.outcome?.reason ?? "has-moves").toBe(isDrawn ? "bare-stars" : expected.status);
    expect(board.fen).toBe(fen);
  });

  test("has the reference's counts", () => {
    const counts = expected.perft.filter((count) => count <= MOST_LEAVES);
    expect(counts.map((_, index) => perft({ variant, fen }, index + 1))).toEqual(counts);
  });
});

test("depth 0 counts the empty sequence", () => {
  expect(perft({}, 0)).toBe(1);
});

test.each([-1, 1.5, 13, Number.NaN, "3", undefined])("depth %s is refused", (depth) => {
  expect(() => perft({}, depth)).toThrow(/^The depth must be a whole number from 0 to 12/);
});
