import { hasColor, isAscii, paint } from "../terminal/style";
import { sideBySide } from "../terminal/text";

/** A small picture of each game, in the order of the menu. A letter is a square of one colour. */
const EMBLEMS = [
  ["~~~~~~~~~~~~", "~ssXXs~~~o~~", "~~~~~~~~~~~~", "~~~o~~~~~s~~", "~~~~~~o~~X~~", "~o~~~~~~~s~~"],
  ["............", ".rrrr.......", "....r...Bbb.", "....rrR...b.", "..........b.", "............"],
  ["dddllldddlll", "dBdllldBdlll", "dddllldddlll", "llldddlllddd", "llldWdllldWd", "llldddlllddd"],
  ["gggggyyygggg", "gyyygygygggg", "gygygyyygyyy", "gyyyggyggygy", "ggygggyggyyy", "ggygggygggyg"],
];

const COLORS: Readonly<Record<string, number>> = {
  "~": 24,
  s: 250,
  X: 160,
  o: 17,
  ".": 252,
  r: 203,
  R: 124,
  b: 241,
  B: 16,
  d: 137,
  l: 180,
  W: 231,
  g: 28,
  y: 220,
};

/** The pictures above the main menu. They need colour and half blocks, or there are none. */
export function drawEmblems(): string[] {
  if (!hasColor || isAscii()) return [];
  const draw = (rows: readonly string[]): string[] =>
    [0, 2, 4].map((y) =>
      [...(rows[y] ?? "")]
        .map((top, x) => paint.fg(COLORS[top] ?? 0).bg(COLORS[rows[y + 1]?.[x] ?? ""] ?? 0)("▀"))
        .join(""),
    );
  return sideBySide(EMBLEMS.map(draw), 3);
}
