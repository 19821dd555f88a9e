import {
  type BattleshipView,
  type Cell,
  knownOcean,
  makeCell,
  type Point,
  SquareStatus,
} from "@games/battleship";
import { BLACK, glyph, paint, WHITE } from "@games/cli/internal/terminal";
import type { Seat } from "@games/core";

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

// Colours, by their numbers among the terminal's 256.
const SEA = 24;
const GROUNDS = { empty: SEA, ship: 250, hit: 160, missed: 17 };
const INK = { empty: 74, ship: 240, hit: WHITE, missed: 153 };
const ASCII = { empty: ".", ship: "#", hit: "X", missed: "o" };
const AIM = 220;
const BAD_AIM = 210;
/** From cold to hot. */
const HEAT = [24, 31, 37, 150, 221, 214, 208];
/** So many of those need light ink. */
const DARK_LEVELS = 2;

/** A status's own character, or its stand-in under `--ascii`. */
export function symbolOf(status: SquareStatus): string {
  return glyph(status.getCharacter(), ASCII[status.name]);
}

/** A square as three characters, the outer two being blanks or brackets, and its colours. */
interface Tile {
  readonly text: string;
  readonly ground: number;
  readonly ink: number;
}

/** One seat's ocean with its letters and numbers, `cellWidth` (2 or 3) columns to a square. */
export function drawOcean(
  view: BattleshipView,
  owner: Seat,
  cellWidth: number,
  marks: Marks,
): string[] {
  const rows = tilesOf(view, owner, cellWidth, marks);
  const letters = (rows[0] ?? []).map((_, x) => ` ${makeCell(x, 0).charAt(0)}`.padEnd(cellWidth));
  return [
    paint.dim(" ".repeat(LEFT) + letters.join("")),
    ...rows.map((row, y) => {
      const tiles = cellWidth === 2 ? squeeze(row) : row;
      const squares = tiles.map(({ text, ground, ink }) => paint.bg(ground).fg(ink)(text));
      return `${paint.dim(String(y + 1).padStart(LEFT - 1))} ${squares.join("")}`;
    }),
  ];
}

function tilesOf(
  view: BattleshipView,
  owner: Seat,
  cellWidth: number,
  { aimed = [], isBadAim, odds = [] }: Marks,
): Tile[][] {
  const lastShot = view.shots[1 - owner]?.at(-1)?.cell;
  const called = view.turn === 1 - owner ? view.pending : [];
  const ocean = knownOcean(view, owner);
  const isOpen = (x: number, y: number): boolean =>
    ocean[y]?.[x] === SquareStatus.Empty && !called.includes(makeCell(x, y));
  const hottest = Math.max(0, ...odds.flatMap((row, y) => row.filter((_, x) => isOpen(x, y))));

  const tileOf = (status: SquareStatus, x: number, y: number): Tile => {
    const cell = makeCell(x, y);
    const symbol = called.includes(cell) ? "?" : symbolOf(status);
    if (aimed.some((point) => point.x === x && point.y === y)) {
      const shown = view.phase === "placing" ? symbolOf(SquareStatus.Ship) : symbol;
      return { text: `[${isBadAim ? "!" : shown}]`, ground: isBadAim ? BAD_AIM : AIM, ink: BLACK };
    }
    const chance = isOpen(x, y) ? odds[y]?.[x] : undefined;
    if (chance) return chanceTile(chance, chance / hottest, cellWidth);
    return {
      text: cell === lastShot ? `(${symbol})` : ` ${symbol} `,
      ground: GROUNDS[status.name],
      ink: called.includes(cell) ? AIM : INK[status.name],
    };
  };
  return ocean.map((row, y) => row.map((status, x) => tileOf(status, x, y)));
}

/** Narrow squares share the column between them, and the row gets one more at its end. */
function squeeze(row: readonly Tile[]): Tile[] {
  return [...row, { text: " ", ground: SEA, ink: INK.missed }].map((tile, x) => {
    const between = tile.text.charAt(0).trim() || (row[x - 1]?.text.charAt(2) ?? " ");
    return { ...tile, text: between + tile.text.charAt(1) };
  });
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

/** The columns that an ocean takes with its row numbers. */
export function oceanWidth({ options }: BattleshipView, cellWidth: number): number {
  return LEFT + options.width * cellWidth;
}

/** Percent where there is room for two digits, and otherwise tens of percent. */
function chanceTile(chance: number, heat: number, cellWidth: number): Tile {
  const percent = Math.min(99, Math.max(1, Math.round(chance * 100)));
  const digits = String(cellWidth === 2 ? Math.floor(percent / 10) : percent);
  const level = Math.round(heat * (HEAT.length - 1));
  return {
    text: `${digits.padStart(2)} `,
    ground: HEAT[level] ?? SEA,
    ink: level < DARK_LEVELS ? 255 : BLACK,
  };
}
