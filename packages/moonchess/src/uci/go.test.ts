import { expect, test } from "vitest";
import { readGame } from "../moves/game-state";
import { readGo } from "./go";

const timeFor = (line, fen?) => readGo(line.split(" "), readGame({ fen })).limits.milliseconds;

test("a move never gets more time than its clock or movetime has", () => {
  for (const left of [0, 1, 49, 51, 200, 60_000]) {
    for (const extra of ["winc 0", "winc 100000", "movestogo 1", "movestogo 0"]) {
      const time = timeFor(`wtime ${left} btime 9999999 ${extra}`);
      expect(time).toBeGreaterThanOrEqual(0);
      expect(time).toBeLessThanOrEqual(Math.max(0, left - 50));
    }
    expect(timeFor(`movetime ${left} wtime 9999999`)).toBeLessThanOrEqual(left);
  }
});

test.each(["winc 5", "depht 5", "searchmoves a1a5"])(
  "%s sets no limit that makes sense, and gets a million nodes",
  (line) => {
    expect(readGo(line.split(" "), readGame({})).limits).toEqual({ nodes: 1_000_000 });
  },
);

test("each side spends its own clock and increment", () => {
  const clocks = "wtime 2050 winc 0 btime 20050 binc 400";
  expect(timeFor(clocks)).toBe(100);
  expect(timeFor(clocks, "s1k1s/m3m/5/M3M/S1K1S b")).toBe(1300);
});

test("a forced move spends none of the clock", () => {
  expect(timeFor("wtime 60000 btime 60000", "1s2k/5/5/5/K4 w")).toBe(0);
});
