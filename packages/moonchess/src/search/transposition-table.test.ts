import { expect, test } from "vitest";
import { TranspositionTable } from "./transposition-table";

test("an entry outlives the table's growth, is found only by its lock, and goes with clear", () => {
  const table = new TranspositionTable(2 ** 20);
  const key = 0x1ffff;
  table.store(key, -7, 1234);
  // Even keys, so that none of them takes the first entry's place.
  const fill = () => {
    for (let other = 1; other < 100_000; other++) table.store(other * 2, other, 1);
  };
  fill();
  expect([table.find(key, -7), table.find(key, 7)]).toEqual([1234, 0]);
  table.clear();
  fill();
  expect(table.find(key, -7)).toBe(0);
});
