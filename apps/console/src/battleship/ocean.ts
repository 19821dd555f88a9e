import {
  type BattleshipView,
  type Cell,
  knownOcean,
  makeCell,
  type Point,
  SquareStatus,
} from "@games/battleship";
import type { Seat } from "@games/core";
import { glyph, hasColor, paint } from "../terminal/style";

/** What is drawn over an ocean. */
export interface Marks {
  /** The square under the cursor, or all those of a ship about to be placed. */
  readonly aimed?: readonly Point[];
  /** Whether the aimed ship cannot lie there. */
  readonly isBadAim?: boolean;
  /** The chance of a ship on each square, as `[y][x]`. */
  readonly odds?: readonly (readonly number[])[];
}

/** The row numbers' columns, and the letters' row. */
const LEFT = 3;
const TOP = 1;

const SEA = 24;
const INK = { empty: 74, ship: 255, hit: 231, missed: 153 };
const ASCII = { empty: ".", ship: "#", hit: "X", missed: "o" };
const HIT = 160;
const AIM = 220;
const BAD_AIM = 210;
/** From cold to hot. */
const HEAT = [24, 31, 37, 150, 221, 214, 208];

export function symbolOf(status: SquareStatus): string {
  return glyph(status.getCharacter(), ASCII[status.name]);
}

/** One seat's ocean with its letters and numbers, `cellWidth` (2 or 3) columns to a square. */
export function drawOcean(
  view: BattleshipView,
  owner: Seat,
  cellWidth: number,
  { aimed = [], isBadAim, odds }: Marks,
): string[] {
  const lastShot = view.shots[1 - owner]?.at(-1)?.cell;
  const called = view.turn === 1 - owner ? view.pending : [];
  const ocean = knownOcean(view, owner);
  const isOpen = (x: number, y: number): boolean =>
    ocean[y]?.[x] === SquareStatus.Empty && !called.includes(makeCell(x, y));
  const hottest = Math.max(
    0,
    ...(odds ?? []).flatMap((row, y) => row.filter((_, x) => isOpen(x, y))),
  );
  const frame = (symbol: string, [open, close]: string): string =>
    `${open}${symbol}${close}`.slice(0, cellWidth);

  const drawSquare = (status: SquareStatus, x: number, y: number): string => {
    const cell = makeCell(x, y);
    const symbol = called.includes(cell) ? "?" : symbolOf(status);
    if (aimed.some((point) => point.x === x && point.y === y)) {
      const shown = view.phase === "placing" ? symbolOf(SquareStatus.Ship) : symbol;
      const text = frame(isBadAim ? "!" : shown, "[]");
      return paint.bg(isBadAim ? BAD_AIM : AIM).fg(16)(text);
    }
    const chance = isOpen(x, y) ? odds?.[y]?.[x] : undefined;
    if (chance) return drawChance(chance, chance / hottest, cellWidth);
    const text = frame(symbol, cell === lastShot ? "()" : "  ");
    const color = called.includes(cell) ? AIM : INK[status.name];
    return paint.bg(status === SquareStatus.Hit ? HIT : SEA).fg(color)(text);
  };

  const letters = (ocean[0] ?? []).map((_, x) => frame(makeCell(x, 0).charAt(0), "  "));
  // Narrow squares have no room of their own on the right, so the sea gets a margin.
  const shore = cellWidth === 2 && hasColor ? paint.bg(SEA)(" ") : "";
  return [
    paint.dim(" ".repeat(LEFT) + letters.join("")),
    ...ocean.map((row, y) => {
      const squares = row.map((status, x) => drawSquare(status, x, y));
      return `${paint.dim(String(y + 1).padStart(LEFT - 1))} ${squares.join("")}${shore}`;
    }),
  ];
}

/** The square at a place in what {@link drawOcean} drew. */
export function cellAt(
  { options }: BattleshipView,
  cellWidth: number,
  column: number,
  row: number,
): Cell | undefined {
  const x = Math.floor((column - LEFT) / cellWidth);
  const y = row - TOP;
  return x >= 0 && x < options.width && y >= 0 && y < options.height ? makeCell(x, y) : undefined;
}

export function oceanWidth({ options }: BattleshipView, cellWidth: number): number {
  return LEFT + options.width * cellWidth;
}

/** Percent where there is room for two digits, and otherwise tens of percent. */
function drawChance(chance: number, heat: number, cellWidth: number): string {
  const percent = Math.min(99, Math.max(1, Math.round(chance * 100)));
  const digits = cellWidth === 2 ? String(Math.floor(percent / 10)) : String(percent);
  const level = Math.round(heat * (HEAT.length - 1));
  const text = digits.padStart(2).padEnd(cellWidth);
  return paint.bg(HEAT[level] ?? SEA).fg(level < 2 ? 255 : 16)(text);
}
