import { createRng, play, Session } from "@games/core";
import { describe, expect, test } from "vitest";
import exact from "../fixtures/exact.json";
import { memoryStore, smallTables, solvedStore } from "../fixtures/memory-store.fixture";
import { nextBoards, randomBoard, randomVariant } from "../fixtures/plain-rules.fixture";
import {
  ChessBoard,
  createPerfectBot,
  moonchessBots,
  moonchessRules,
  moonchessVariants,
  openTables,
  planTables,
  reviewMove,
  Searcher,
  search,
  solveTables,
} from "../index";
import { readGame } from "../moves/game-state";
import { MOON_SQUARES } from "../pieces/variants";
import { Layouts, materialsWithin } from "./layout";
import { knownDigest } from "./sums";
import { fileNameOf } from "./table-file";

const whole = solvedStore(5);
const tables = openTables(whole);
const countPieces = (fen) => fen.split(" ")[0].match(/[a-z]/gi).length;
const known = exact.cases.filter(([fen]) => countPieces(fen) <= 5);

test("the tables agree with a separate program", () => {
  expect(known.length).toBeGreaterThan(500);
  for (const [fen, result, plies, keep] of known) {
    expect(tables.probe(fen), fen).toEqual({ result, plies });
    const keeping = tables.probeMoves(fen).filter((move) => move.result === result);
    expect(keeping.map(({ move }) => move).sort(), fen).toEqual(keep.split(" "));
  }
});

test("the digests that are known in advance are those of a solve", () => {
  const layouts = new Layouts(readGame({}).set.reach, MOON_SQUARES);
  const materials = materialsWithin([2, 2, 2, 2]).filter(
    (each) => each.reduce((a, b) => a + b, 2) <= 5,
  );
  for (const material of materials) {
    const sums = whole.files.get(fileNameOf(material).replace("table", "sums1"));
    expect(knownDigest(layouts.of(material))).toBe(new Int32Array(sums.buffer).at(-1));
  }
});

const { moves } = moonchessVariants.moonchess;
const forward = [{ dx: 0, dy: 1, range: 1 }];
describe.each([
  ["nova", "nova"],
  [
    "a variant with one mirror",
    { start: "s1k1s/mmm2/5/MMM2/S1K1S w", moves: { ...moves, moon: forward } },
  ],
  ["a lopsided variant", randomVariant(createRng("lopsided"))],
  ["another", randomVariant(createRng("crooked"))],
])("in %s", (_, variant) => {
  test("each position has the value of its best move, by the board's own rules", () => {
    const solved = smallTables(4, { variant });
    const rng = createRng("tables");
    const seen = new Set();
    const valueAt = (board) => solved.probe(board.fen.split(" - ")[0]);
    for (let trial = 0; trial < 250; trial++) {
      const board = randomBoard(variant, 2, rng);
      const next = nextBoards(board).map((after) => {
        const { result, plies } = valueAt(after);
        const distance = countPieces(after.fen) < countPieces(board.fen) ? 1 : plies + 1;
        return { result: distance > 50 ? "draw" : result, distance };
      });
      const wins = next.filter(({ result }) => result === "loss").map(({ distance }) => distance);
      let expected = {
        result: "loss",
        plies: Math.max(0, ...next.map(({ distance }) => distance)),
      };
      if (next.some(({ result }) => result === "draw")) expected = { result: "draw", plies: null };
      if (wins.length > 0) expected = { result: "win", plies: Math.min(...wins) };
      expect(valueAt(board), board.fen).toEqual(expected);
      seen.add(expected.result);
    }
    expect(seen.size).toBe(3);
  });
});

test("a win that the move limit or a repetition cuts short is a draw", () => {
  expect(tables.probe("1KS2/3k1/5/5/5 w - - 37 1")).toEqual({ result: "win", plies: 13 });
  expect(tables.probe("1KS2/3k1/5/5/5 w - - 38 1")).toEqual({ result: "draw", plies: null });
  expect(tables.probe("k3S/5/1K3/5/5 b - - 50 1")).toEqual({ result: "loss", plies: 0 });
  const board = new ChessBoard("k4/5/5/5/2S1K w");
  for (const move of ["e1e2", "a5a4", "e2e1", "a4a5", "e1e2", "a5a4", "e2e1"]) board.step([move]);
  expect(tables.probeMoves(board.view())[0]).toEqual({ move: "a4a5", result: "draw", plies: null });
});

test("positions that play from the start cannot reach, or with more pieces, are not there", () => {
  for (const fen of ["s1k1s/m3m/5/M3M/S1K1S w", "k4/5/5/5/1SSSK w", "1k3/5/5/5/M3K w"]) {
    expect([tables.probe(fen), tables.probeMoves(fen)]).toEqual([null, null]);
  }
  expect(smallTables(3, { fen: "1k3/5/5/5/M3K w" }).probe("1k3/5/5/5/M3K w")).not.toBeNull();
});

describe("a store", () => {
  test("is only added to, and the plan says what is left", () => {
    const store = solvedStore(3);
    expect(planTables(store, { pieces: 4 })).toMatchObject({ tables: 15, missing: 10 });
    const solved = new Set();
    solveTables(store, { pieces: 4 }, { onProgress: (table) => solved.add(table) });
    expect(solved.size).toBe(10);
    expect(planTables(store)).toMatchObject({ tables: 81, missing: 66 });
  });

  test("is refused if it is empty, or for another variant than the game's", () => {
    expect(() => openTables(memoryStore())).toThrow(/no tables/);
    expect(() => search({ variant: "nova" }, { tables })).toThrow(/another variant/);
    expect(() => search({}, { tables: {} })).toThrow(/what openTables returns/);
  });
});

describe("with tables", () => {
  const limits = { tables, nodes: 1, megabytes: 1 };

  test("the smallest search keeps the result, and a review knows a move that does not", () => {
    for (const [fen, result, , keep] of known.slice(0, 100)) {
      const found = search(fen, limits);
      expect([found.exact, keep.includes(found.move)], fen).toEqual([result, true]);
      const wrong = new ChessBoard(fen)
        .legalActions(fen.endsWith("w") ? 0 : 1)
        .find((move) => !keep.includes(move));
      expect(reviewMove(fen, wrong, limits).verdict, fen).toBe("blunder");
    }
  });

  test("in a lost position, a search still takes what it would without them", () => {
    const lost = known
      .slice(0, 200)
      .flatMap(([fen]) => nextBoards(new ChessBoard(fen)))
      .filter((board) => !board.outcome && tables.probe(board.fen).result === "loss");
    const plain = new Searcher({ megabytes: 1 });
    const informed = new Searcher({ megabytes: 1, tables });
    let captures = 0;
    for (const board of lost) {
      const { move } = plain.search(board.fen, { depth: 1 });
      if (!board.pieceAt(move.slice(2))) continue;
      expect(informed.search(board.fen, { depth: 1 }).move, board.fen).toBe(move);
      captures++;
    }
    expect(captures).toBeGreaterThan(5);
  });

  test("a search sees a win that a capture leads into", () => {
    const cases = exact.cases.filter(([fen, , plies]) => countPieces(fen) === 6 && plies === 1);
    expect(cases.length).toBeGreaterThan(10);
    for (const [fen] of cases) {
      expect(search(fen, { tables, depth: 2, megabytes: 1 }).score, fen).toBeGreaterThan(7000);
    }
  });

  test("the perfect bot wins what is won and holds what is drawn", async () => {
    // A short win, and the last 20 plies of a draw, as each move takes a long search.
    const [won] = known.find(([, result, plies]) => result === "win" && plies === 5);
    const [drawn] = known.find(([, result]) => result === "draw");
    for (const [fen, result] of [
      [won, "win"],
      [`${drawn} - - 30 16`, "draw"],
    ]) {
      const seat = fen.includes(" w") ? 0 : 1;
      const players = [createPerfectBot(tables), moonchessBots.normal({ tables })];
      const session = new Session(moonchessRules, { seed: 1, options: { fen } });
      const { winner } = await play(session, seat === 0 ? players : players.reverse());
      expect(winner, fen).toBe(result === "win" ? seat : null);
    }
  });

  test("the perfect bot leaves the opponent a way to go wrong, where it can", () => {
    let choices = 0;
    for (const [fen, , , keep] of known.filter(([, result]) => result === "draw").slice(0, 40)) {
      const setsProblem = (move) => {
        const board = new ChessBoard(fen);
        board.step([move]);
        return tables.probeMoves(board.view()).some(({ result }) => result === "loss");
      };
      if (new Set(keep.split(" ").map(setsProblem)).size < 2) continue;
      const turn = new Session(moonchessRules, { seed: 1, options: { fen } }).turn(
        fen.endsWith("w") ? 0 : 1,
      );
      expect(setsProblem(createPerfectBot(tables).choose(turn)), fen).toBe(true);
      choices++;
    }
    expect(choices).toBeGreaterThan(2);
  });
});
