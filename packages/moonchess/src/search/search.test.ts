import { createRng } from "@games/core";
import { describe, expect, test } from "vitest";
import exact from "../fixtures/exact.json";
import {
  losesWithin,
  randomBoard,
  randomVariant,
  winsWithin,
} from "../fixtures/plain-rules.fixture";
import wins from "../fixtures/wins.json";
import { ChessBoard, reviewMove, Searcher, search } from "../index";

const SMALL = { megabytes: 1 };

function after(source, moves) {
  const board = new ChessBoard(source);
  for (const move of moves) board.step([move]);
  return board;
}

test.each(wins.cases)("finds the win in $winInMoves in $variant $fen", (win) => {
  const { variant, fen } = win;
  const { move, winIn, score, line } = search({ variant, fen });
  expect(win.bestMoves).toContain(move);
  expect([winIn, score, line.length]).toEqual([win.winInMoves, 8000 - win.plies, win.plies]);
  expect(after({ variant, fen }, line).outcome.winner).toBe(fen.includes(" w ") ? 0 : 1);
});

test("agrees with plain search on short wins and losses, in custom variants", {
  tags: "slow",
}, () => {
  const rng = createRng("search");
  const found = new Set();
  for (let trial = 0; trial < 150; trial++) {
    const board = randomBoard(randomVariant(rng), 2 + rng.int(4), rng);
    const expected = [0, 1, 2, 3, 4].find((plies) =>
      (plies % 2 === 1 ? winsWithin : losesWithin)(board, plies),
    );
    const { score, line } = search(board.view(), { ...SMALL, depth: 4 });
    const distance = 8000 - Math.abs(score);
    expect(distance <= 4 ? distance : undefined, board.fen).toBe(expected);
    expect(() => after(board, line)).not.toThrow();
    found.add(expected);
  }
  expect(found.size).toBe(6);
});

test("takes a piece that hangs, but not one that costs more", () => {
  expect(search("1s2k/5/2m2/5/K1S2 w", { ...SMALL, depth: 1 }).move).toBe("c1c3");
  const guarded = "2s1k/5/2m2/5/KMS2 w";
  expect(search(guarded, { ...SMALL, depth: 1 }).move).not.toBe("c1c3");
});

test("with ambition, the search declines a trade that it would otherwise make", () => {
  const rng = createRng("ambition");
  const boards = Array.from({ length: 100 }, () => randomBoard("moonchess", 6, rng));
  const captures = (ambition) =>
    boards.filter((board) => {
      const { move } = search(board.view(), { ...SMALL, depth: 2, ambition });
      return move && board.pieceAt(move.slice(2));
    }).length;
  expect(captures(50)).toBeLessThan(captures(0));
});

test("with 1,000 nodes, the search keeps the exact result in 985 positions of 1,000", {
  tags: "slow",
}, () => {
  const searcher = new Searcher(SMALL);
  // The benchmark tries them all.
  const cases = exact.cases.filter((_, index) => index % 4 === 0);
  const errors = cases.filter(
    ([fen, , , keep]) => !keep.includes(searcher.search(fen, { nodes: 1000 }).move),
  );
  expect(errors.length).toBeLessThanOrEqual(cases.length * 0.015);
});

describe("draws", () => {
  test("the losing side repeats a position for the third time, which only a view shows", () => {
    const moves = ["e1e2", "a5a4", "e2e1", "a4a5", "e1e2", "a5a4", "e2e1"];
    const board = after({ fen: "k4/5/5/5/2S1K w" }, moves);
    const limits = { ...SMALL, depth: 6 };
    expect(search(board.view(), limits)).toMatchObject({ move: "a4a5", score: 0, winIn: null });
    expect(search(board.fen, limits).score).toBeLessThan(0);
  });

  test("a win counts on the last ply of the move limit, and not after it", () => {
    const searcher = new Searcher(SMALL);
    const at = (clock) => searcher.search(`1k3/5/2K2/5/4S w - - ${clock} 1`, { depth: 9 });
    const plies = [1, 3, 5].find((n) => winsWithin(new ChessBoard({ fen: "1k3/5/2K2/5/4S w" }), n));
    expect(plies).toBeGreaterThan(1);
    expect(at(50 - plies).score).toBe(8000 - plies);
    expect(at(51 - plies)).toMatchObject({ score: 0, winIn: null });
  });

  test("a finished game has no move", () => {
    expect(search("k4/5/5/5/4K w")).toMatchObject({ move: null, score: 0, winIn: null, line: [] });
    expect(search("k3S/5/1K3/5/5 b")).toMatchObject({ move: null, score: -8000, winIn: 0 });
  });
});

describe("limits", () => {
  test("a node limit is kept, and gives the same result each time", () => {
    const result = search({}, { ...SMALL, nodes: 20_000 });
    expect(result.nodes).toBe(20_000);
    expect(search({}, { ...SMALL, nodes: 20_000 })).toEqual(result);
  });

  test.each([{ nodes: 1 }, { milliseconds: 0 }, { shouldStop: () => true }])(
    "even %o takes a piece that hangs",
    (limits) => {
      expect(search("1s2k/5/2m2/5/K1S2 w", limits).move).toBe("c1c3");
    },
  );

  test("onDepth hears of each pass, and shouldStop ends the search", () => {
    const depths = [];
    const onDepth = ({ depth }) => depths.push(depth);
    const result = search({}, { ...SMALL, onDepth, shouldStop: () => depths.length === 6 });
    expect(depths).toEqual([1, 2, 3, 4, 5, 6]);
    expect(result.depth).toBeLessThanOrEqual(7);
  });

  test("moves narrows the choice", () => {
    const { move } = search("k4/5/1K3/5/4S w", { ...SMALL, depth: 3, moves: ["e1e2", "e1d1"] });
    expect(["e1e2", "e1d1"]).toContain(move);
    expect(() => search({}, { moves: ["a1a5"] })).toThrow(/not legal/);
  });

  test("a Searcher remembers its earlier searches, until it is cleared or the variant changes", () => {
    const searcher = new Searcher(SMALL);
    const resultIn = (variant) => searcher.search({ variant }, { nodes: 5000 });
    const first = resultIn("moonchess");
    expect(resultIn("moonchess")).not.toEqual(first);
    searcher.clear();
    expect(resultIn("moonchess")).toEqual(first);
    resultIn("nova");
    expect(resultIn("moonchess")).toEqual(first);
  });

  test.each([
    [{ depth: 0 }, "depth"],
    [{ depth: 61 }, "depth"],
    [{ nodes: 1.5 }, "nodes"],
    [{ milliseconds: Number.NaN }, "milliseconds"],
    [{ megabytes: 1025 }, "megabytes"],
    [{ ambition: -1 }, "ambition"],
    [{ moves: [] }, "moves"],
    [{ shouldStop: true }, "shouldStop"],
    [{ endgames: {} }, "endgames"],
    [{ plies: 3 }, "plies"],
  ])("%j is refused", (limits, path) => {
    expect(() => search({}, limits)).toThrow(
      expect.objectContaining({ code: "bad-options", path }),
    );
  });
});

test.each([
  ["k4/5/1K3/5/4S w", "e1e5", "best"],
  ["k4/5/1K3/5/4S w", "e1e2", "good"],
  ["k4/5/1K3/5/4S w", "e1e4", "good"],
  ["k4/5/2K2/5/1S3 w", "b1b5", "blunder"],
])("in %s, the review of %s is: %s", (fen, move, verdict) => {
  const review = reviewMove(fen, move, { ...SMALL, nodes: 20_000 });
  expect([review.verdict, review.played.move]).toEqual([verdict, move]);
  expect(review.best.winIn).toBeGreaterThan(0);
});
