import { createRng, Session } from "@games/core";
import { describe, expect, test } from "vitest";
import manifest from "../package.json";
import { plainMoves, randomBoard, randomVariant } from "./fixtures/plain-rules.fixture";
import {
  ChessBoard,
  ChessBox,
  ChessPiece,
  Coordinate,
  Moon,
  moonchessRules,
  moonchessVariants,
  Player,
  Star,
  Sun,
} from "./index";

function played(fen, moves = "") {
  const board = new ChessBoard({ fen });
  for (const move of moves.match(/\S+/g) ?? []) board.step([move]);
  return board;
}
const targets = (board, square) => board.box(square).targets.map((box) => box.square);

test("R1: two players take turns on 25 boxes, Player 1 first, and the engine needs no library", () => {
  const board = new ChessBoard();
  expect(board.boxes).toHaveLength(25);
  expect(board.players.map(({ pieces }) => pieces.map(({ letter }) => letter).join(""))).toEqual([
    "MMSKS",
    "sksmm",
  ]);
  expect(board.active).toEqual([0]);
  expect(board.legalActions(1)).toEqual([]);
  board.step(["a2b3"]);
  expect(board.active).toEqual([1]);
  expect(manifest).not.toHaveProperty("dependencies");
});

test("R2: Sun, Moon and Star extend ChessPiece, each with its own move list", () => {
  const board = played("k4/5/2S2/1M3/3K1 w");
  const pieces = ["c3", "b2", "d1"].map((square) => board.pieceAt(square));
  expect(pieces).toEqual([expect.any(Sun), expect.any(Moon), expect.any(Star)]);
  expect(pieces.every((piece) => piece instanceof ChessPiece)).toBe(true);
  const lists = pieces.map(({ moves }) => moves.map(({ dx, dy, range }) => [dx, dy, range]).sort());
  expect(lists[0].join(" ")).toBe("-1,0,4 0,-1,4 0,1,4 1,0,4");
  expect(lists[1].join(" ")).toBe("-1,-1,4 -1,1,4 1,-1,4 1,1,4");
  expect(targets(board, "d1")).toEqual(["c1", "c2", "d2", "e1", "e2"]);
});

test("R3: whoever pins the other's Star wins", () => {
  expect(played("k4/5/1K3/5/4S w", "e1e5").outcome).toEqual({ winner: 0, reason: "checkmate" });
  expect(played("4s/5/1k3/5/K4 b", "e5e1").outcome).toEqual({ winner: 1, reason: "checkmate" });
});

test("R4: no piece hops over another", () => {
  const board = played("4k/5/m4/1s3/SM2K w");
  expect(targets(board, "a1")).toEqual(["a2", "a3"]);
  expect(board.check(0, "a1a4")).toBe("path-blocked");
  expect(board.check(0, "a1c1")).toBe("path-blocked");
});

test("R5: the board holds boxes, pieces and players, and they keep up with play", () => {
  const board = played("k4/5/m4/5/S3K w");
  const [from, to] = [board.box("a1"), board.box(new Coordinate(0, 2))];
  expect([from, board.players[1]]).toEqual([expect.any(ChessBox), expect.any(Player)]);
  expect(from.coordinate).toMatchObject({ x: 0, y: 4 });
  expect([from.piece.name, to.piece.name]).toEqual(["Sun", "Moon"]);
  board.step(["a1a3"]);
  expect([from.piece, to.piece.name]).toEqual([null, "Sun"]);
  expect(board.players[1].boxes).toEqual([board.players[1].starBox]);
  expect(board.players.map((player) => player.inCheck)).toEqual([false, true]);
  expect(board.box({ x: 5, y: 0 })).toBeNull();
});

describe("endings", () => {
  const THERE_AND_BACK = "e1e2 a5a4 e2e1 a4a5 ";

  test("a player with no move loses though not in check, even to a lone Moon", () => {
    expect(played("k4/5/K4/4M/5 w", "e2d3").outcome).toEqual({ winner: 0, reason: "stalemate" });
  });

  test("the third occurrence of a position draws, and the second does not", () => {
    const board = played("k4/5/5/5/2S1K w", `${THERE_AND_BACK}e1e2 a5a4 e2e1`);
    expect(board.outcome).toBeNull();
    board.step(["a4a5"]);
    expect(board.outcome).toEqual({ winner: null, reason: "repetition" });
  });

  test("the same layout with the other side to move is another position", () => {
    const triangle = "e1e2 a5a4 e2d1 a4a5 d1e1 a5a4 e1e2 a4a5 e2e1";
    expect(played("k4/5/5/5/2S1K w", triangle).outcome).toBeNull();
  });

  test("50 plies without a capture draw, and a capture starts the count again", () => {
    const fen = "k4/5/2m2/5/2S1K w - - 49 30";
    expect(played(fen).outcome).toBeNull();
    expect(played(fen, "e1e2").outcome).toEqual({ winner: null, reason: "move-limit" });
    expect(played(fen, "c1c3").fen).toBe("k4/5/2S2/5/4K b - - 0 30");
  });

  test("bare Stars draw", () => {
    const outcome = { winner: null, reason: "bare-stars" };
    expect(played("k4/5/5/4s/4K w", "e1e2").outcome).toEqual(outcome);
  });

  test("the first reason that holds is the one given", () => {
    expect(played("k4/5/1K3/5/4S w - - 49 1", "e1e5").outcome.reason).toBe("checkmate");
    const repeated = played("k4/5/5/5/2S1K w - - 42 1", THERE_AND_BACK.repeat(2));
    expect(repeated.outcome.reason).toBe("repetition");
    expect(played("k4/5/5/5/4K w - - 50 1").outcome.reason).toBe("move-limit");
  });

  test("a board made from a view remembers the earlier positions", () => {
    const view = played("k4/5/5/5/2S1K w", `${THERE_AND_BACK}e1e2 a5a4 e2e1`).view();
    const board = moonchessRules.imagine(JSON.parse(JSON.stringify(view)), createRng(1));
    board.step(["a4a5"], createRng(1));
    expect(board.outcome.reason).toBe("repetition");
  });
});

test.each([
  [1, "e5e4", "not-your-turn"],
  [0, "z9", "not-a-move"],
  [0, "c3c4", "no-piece-there"],
  [0, "a4a3", "not-your-piece"],
  [0, "a2b2", "out-of-reach"],
  [0, "a2a2", "out-of-reach"],
  [0, "a1a2", "own-piece-there"],
  [0, "a2b3", "star-would-be-attacked"],
  [0, "a1b1", "star-would-be-attacked"],
])("seat %i may not play %s: %s", (seat, move, fault) => {
  expect(played("1s2k/s4/5/M4/K2S1 w").check(seat, move)).toBe(fault);
});

test("a board used alone refuses a bad step and stays as it was", () => {
  const board = new ChessBoard();
  for (const step of [["a1a5"], [], ["a2b3", "a4b5"], [7], null]) {
    expect(() => board.step(step)).toThrow(expect.objectContaining({ name: "GameError" }));
  }
  expect(board.view()).toEqual(new ChessBoard().view());
});

test("a step tells what moved, what it took, the check and the end", () => {
  const session = new Session(moonchessRules, { options: { fen: "k3m/5/1K3/5/4S w" } });
  expect(session.step("e1e5")).toEqual([
    { type: "move", seat: 0, move: "e1e5", piece: "sun", captured: "moon", check: true },
    { type: "end", outcome: { winner: 0, reason: "checkmate" } },
  ]);
  expect(session.view(null)).toMatchObject({ turn: 1, inCheck: true, lastMove: "e1e5" });
});

test("a clone's moves count toward no repetition in the board that it came from", () => {
  const board = played("k4/5/5/5/2S1K w");
  const there = ["e1e2", "a5a4", "e2e1", "a4a5"];
  const clone = board.clone();
  for (const game of [clone, board]) for (const move of there) game.step([move]);
  expect([board.outcome, clone.outcome, board.view().earlier.length]).toEqual([null, null, 4]);
});

test("the legal moves agree with a plain reading of the rules, in any variant", {
  tags: "slow",
}, () => {
  const rng = createRng("plain");
  const custom = Array.from({ length: 25 }, () => randomVariant(rng));
  for (const variant of [...Object.values(moonchessVariants), ...custom]) {
    for (let others = 1; others <= 20; others++) {
      const board = randomBoard(variant, others, rng);
      expect(board.legalActions(board.turn), board.fen).toEqual(plainMoves(variant, board.fen));
    }
  }
});
