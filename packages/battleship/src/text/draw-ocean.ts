import { makeCell } from "../cells";

/** Rows of one-character symbols as lines, under the columns' letters and beside the rows' numbers. */
export function drawOcean(symbols: readonly (readonly string[])[]): string[] {
  const letters = (symbols[0] ?? []).map((_, x) => makeCell(x, 0).charAt(0));
  const rows = symbols.map((row, y) => `${String(y + 1).padStart(2)} ${row.join(" ")}`);
  return [`   ${letters.join(" ")}`, ...rows];
}
