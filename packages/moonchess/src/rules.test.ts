import { replay, Session } from "@games/core";
import { describe, expect, test } from "vitest";
import golden from "./fixtures/golden.json";
import { ChessBoard, moonchessRules, moonchessVariants } from "./index";

const { parseAction, parseOptions } = moonchessRules;
const { moves } = moonchessVariants.moonchess;
const withSun = (sun) => ({ variant: { start: "k4/5/5/5/1S2K w", moves: { ...moves, sun } } });

test.each(golden)("the golden record that ends in $outcome.reason replays", (game) => {
  const session = replay(moonchessRules, game.record);
  expect(session.view(null)).toMatchObject({ fen: game.fen, outcome: game.outcome });
  expect(session.record()).toEqual(game.record);
});

describe("variants", () => {
  test.each([
    [undefined, "s1k1s/m3m/5/M3M/S1K1S w - - 0 1"],
    ["crescent", "smkms/m3m/5/M3M/SMKMS w - - 0 1"],
    ["nova", "smkms/5/5/5/SMKMS w - - 0 1"],
  ])("%s starts from %s", (variant, fen) => {
    expect(parseOptions({ variant })).toEqual({ variant: variant ?? "moonchess", fen });
  });

  test("Player 2's strides are Player 1's on a turned board", () => {
    const { variant } = withSun([{ dx: 1, dy: 1, range: 2 }]);
    const sunMoves = (fen, seat) =>
      new ChessBoard({ variant, fen }).legalActions(seat).filter((move) => move.startsWith("c3"));
    expect(sunMoves("k4/5/2S2/5/4K w", 0)).toEqual(["c3d4", "c3e5"]);
    expect(sunMoves("k4/5/2s2/5/4K b", 1)).toEqual(["c3a1", "c3b2"]);
  });

  test("a game keeps its own copy of a custom variant", () => {
    const options = withSun([{ dx: 0, dy: 1, range: 1 }]);
    const session = new Session(moonchessRules, { options });
    options.variant.moves.sun[0].range = 4;
    session.step("b1b2");
    session.undo();
    expect(session.check(0, "b1b3")).toBe("out-of-reach");
  });

  test.each([
    [null, undefined],
    [{ varient: "nova" }, "varient"],
    [{ variant: "chess" }, "variant"],
    [{ variant: "toString" }, "variant"],
    [{ variant: null }, "variant"],
    [{ variant: { moves } }, "variant.start"],
    [
      { variant: { start: "k4/5/5/5/4K w", moves: { ...moves, comet: [] } } },
      "variant.moves.comet",
    ],
    [JSON.parse('{ "variant": { "__proto__": {} } }'), "variant.__proto__"],
    [withSun(undefined), "variant.moves.sun"],
    [withSun(Array(33).fill({ dx: 1, dy: 0, range: 1 })), "variant.moves.sun"],
    [withSun([{ dx: 0, dy: 0, range: 1 }]), "variant.moves.sun.0"],
    [withSun([{ dx: 2, dy: 1, range: 1 }]), "variant.moves.sun.0.dx"],
    [withSun([{ dx: 1, dy: "1", range: 1 }]), "variant.moves.sun.0.dy"],
    ...[0, 1.5, 100, Number.NaN].map((range) => [
      withSun([{ dx: 1, dy: 0, range }]),
      "variant.moves.sun.0.range",
    ]),
  ])("bad options %# are refused at their path", (options, path) => {
    const refusal = expect.objectContaining({ code: "bad-options", ...(path && { path }) });
    expect(() => parseOptions(options)).toThrow(refusal);
  });
});

describe("FEN", () => {
  test.each([
    ["k4/5/5/5/1S2K b", "b - - 0 1"],
    ["k4/5/5/5/1S2K w -", "w - - 0 1"],
    ["k4/5/5/5/1S2K w - - 7", "w - - 7 1"],
    ["k4/5/5/5/1S2K w - - 0 0", "w - - 0 1"],
    ["\uFEFF k4/5/5/11111/1S2K\tw \u00a0- - 07 12\r\n", "w - - 7 12"],
  ])("%j is completed", (fen, rest) => {
    expect(parseOptions({ fen }).fen).toBe(`k4/5/5/5/1S2K ${rest}`);
  });

  test("the move number rises after Player 2's move", () => {
    const board = new ChessBoard();
    board.step(["a2b3"]);
    board.step(["a4b5"]);
    expect(board.fen).toBe("smk1s/4m/1M3/4M/S1K1S w - - 2 2");
  });

  test.each([
    [7, "must be text"],
    ["", "must be text"],
    ["k".repeat(201), "1 to 200 characters"],
    ["k4/5/5/4K w", "5 ranks"],
    ["k4/5/5/5/4K/5 w", "5 ranks"],
    ["k4/5/4/5/4K w", "5 boxes in rank 3, not 4"],
    ["k4/5/5/5/5K w", "5 boxes in rank 1, not 6"],
    ["k4/5/2q2/5/4K w", "written with S, M, K"],
    ["k4/5/05/5/4K w", "written with S, M, K"],
    ["k4/5/5/5/5 w", "exactly one Star a side"],
    ["k3k/5/5/5/4K w", "exactly one Star a side"],
    ["k4/5/5/5/4K", "side to move"],
    ["k4/5/5/5/4K x", "side to move"],
    ["k4/5/5/5/4K w KQ -", "no castling"],
    ["k4/5/5/5/4K w - - -1 1", "counts from 0"],
    ["k4/5/5/5/4K w - - 0 1.5", "counts from 0"],
    ["k4/5/5/5/4K w - - 0 1 x", "at most 6 fields"],
    ["k4/5/5/5/S3K w", "waiting side in check"],
    ["kK3/5/5/5/5 b", "waiting side in check"],
  ])("%j is refused: %s", (fen, reason) => {
    const message = expect.stringContaining(reason);
    const refusal = expect.objectContaining({ code: "bad-options", path: "fen", message });
    expect(() => parseOptions({ fen })).toThrow(refusal);
  });
});

test.each([
  ["k4/5/5/5/4K b;", "0 1"],
  ["k4/5/5/5/4K b - - 3 9 ;D1 3 ;D2 9", "3 9"],
  ['k4/5/5/5/4K b - - bm a5a4; id "t1";', "0 1"],
  [`k4/5/5/5/4K b - - c0 "hmvc 1; ${"long ".repeat(60)}"; hmvc 12; fmvn 30;`, "12 30"],
])("the EPD %j is read", (fen, counts) => {
  expect(parseOptions({ fen }).fen).toBe(`k4/5/5/5/4K b - - ${counts}`);
});

describe("typed moves", () => {
  test.each([
    "a2b3",
    "A2 B3",
    "a2-b3",
    "a2xb3",
    "A2 X B3",
    " a2 - b3\r",
    "Ma2-b3",
    "a2b3+",
    "a2b3#",
    "Moon a2b3",
    "a2–b3",
    "a2×b3+",
    "Sun a2b3, takes a Moon, check",
    "Ka2xb3+!",
  ])("%j is a2b3", (text) => {
    expect(parseAction(text)).toBe("a2b3");
  });

  test.each(["", "a2", "a2b6", "f1a1", "a0a1", "a2b3c4", "a2--b3", "Qa2b3", "Mb3", null, 22])(
    "%j is refused",
    (text) => {
      expect(() => parseAction(text)).toThrow(expect.objectContaining({ code: "bad-action" }));
    },
  );
});
