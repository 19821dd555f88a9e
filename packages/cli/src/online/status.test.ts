import { expect, test } from "vitest";
import { drawClocks } from "./status";

const clocks = { remaining: [300_000, 61_000, 5000], running: [1], at: 0 };
const match = { observation: { clocks }, now: () => 0 };
const names = ["Ann Marie Smith", "Bob de Vries", "Cy"];

test.each([
  [80, ["  Ann Marie Smith 5:00   ▸ Bob de Vries 1:01     Cy 0:05"]],
  [32, ["  Ann Marie Smith 5:00", "▸ Bob de Vries 1:01     Cy 0:05"]],
  [16, ["  Ann Marie 5:00", "▸ Bob de Vr 1:01", "  Cy 0:05"]],
])("in %i columns, each clock stays on one line with its name", (columns, lines) => {
  expect(drawClocks(match, names, columns)).toEqual(lines);
});
