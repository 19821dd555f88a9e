import { createRng } from "@games/core";
import { describe, expect, test } from "vitest";
import {
  losesWithin,
  nextBoards,
  randomBoard,
  randomVariant,
  winsWithin,
} from "../fixtures/plain-rules.fixture";
import { ChessBoard, createEndgames, moonchessVariants, search } from "../index";

const endgames = createEndgames();
const custom = randomVariant(createRng("lopsided"));

describe.each([
  ["moonchess", "moonchess", endgames],
  ["a lopsided variant", custom, createEndgames(custom)],
])("the tables of %s", (_, variant, tables) => {
  const rng = createRng("endgames");
  const boards = Array.from({ length: 600 }, (_, n) => randomBoard(variant, n % 5 ? 2 : 1, rng));
  const probe = (board) => tables.probe(board.view()).plies;
  const probed = new Map(boards.map((board) => [board, probe(board)]));
  const pliesOf = (board) => probed.get(board);

  test("agree with plain search on every end within four plies", () => {
    const found = new Set();
    for (const board of boards.slice(0, 400)) {
      const expected = [0, 1, 2, 3, 4].find((plies) =>
        (plies % 2 === 1 ? winsWithin : losesWithin)(board, plies),
      );
      const plies = pliesOf(board) ?? Infinity;
      expect(plies <= 4 ? plies : undefined, board.fen).toBe(expected);
      found.add(expected);
    }
    expect(found.size).toBe(6);
  });

  test("give each position the value of its best move", () => {
    for (const board of boards.filter(({ outcome }) => !outcome)) {
      const next = nextBoards(board).map(probe);
      const losses = next.filter((plies) => plies !== null && plies % 2 === 0);
      const holdOut = next.includes(null) ? null : Math.max(...next) + 1;
      expect(pliesOf(board), board.fen).toBe(losses.length > 0 ? Math.min(...losses) + 1 : holdOut);
    }
  });

  test("agree with the search, without tables, on longer wins", () => {
    const longer = boards.filter((board) => pliesOf(board) > 4 && pliesOf(board) <= 11);
    expect(longer.length).toBeGreaterThan(15);
    for (const board of longer.slice(0, 15)) {
      const { score } = search(board.view(), { depth: 11, megabytes: 1 });
      expect(8000 - Math.abs(score), board.fen).toBe(pliesOf(board));
    }
  });
});

test("a probe gives win, draw or loss for the side to move, and null for five pieces", () => {
  expect(endgames.probe("k4/5/K4/4M/5 w")).toEqual({ result: "win", plies: 1, withinLimit: true });
  expect(endgames.probe("k3S/5/1K3/5/5 b")).toMatchObject({ result: "loss", plies: 0 });
  expect(endgames.probe("k4/5/5/5/4K w")).toMatchObject({ result: "draw", plies: null });
  expect(endgames.probe("km3/5/5/5/2MSK w")).toBeNull();
});

test("a search with tables plays a long win out in exactly its distance", () => {
  const board = new ChessBoard({ fen: "5/5/2k2/5/SK3 w" });
  const { plies } = endgames.probe(board.fen);
  expect(plies).toBeGreaterThan(9);
  for (let left = plies; left > 0; left--) {
    const { move, score } = search(board.view(), { depth: 1, endgames, megabytes: 1 });
    expect(8000 - Math.abs(score)).toBe(left);
    board.step([move]);
  }
  expect(board.outcome.winner).toBe(0);
});

test("a win that the move limit would cut short is flagged, and the search does not claim it", () => {
  const { plies } = endgames.probe("5/5/2k2/5/SK3 w");
  const [inTime, late] = [50, 51].map((end) => `5/5/2k2/5/SK3 w - - ${end - plies} 1`);
  expect(endgames.probe(inTime).withinLimit).toBe(true);
  expect(endgames.probe(late)).toEqual({ result: "win", plies, withinLimit: false });
  expect(search(inTime, { depth: 3, endgames }).winIn).toBe((plies + 1) / 2);
  expect(search(late, { depth: 3, endgames }).winIn).toBeNull();
});

test("tables serve any variant whose pieces move alike, and no other", () => {
  const variant = { ...moonchessVariants.moonchess, start: "k4/5/1K3/5/4S w" };
  expect(search({ variant }, { depth: 1, endgames }).winIn).toBe(1);
  expect(() => search({ variant: "nova" }, { endgames })).toThrow(/another variant/);
  expect(() => endgames.probe(new ChessBoard({ variant: "nova" }).view())).toThrow(/another/);
  expect(() => createEndgames("chess")).toThrow(/^The variant must be/);
});
