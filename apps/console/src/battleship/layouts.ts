import { type BattleshipView, SquareStatus } from "@games/battleship";
import { glyph, ink, paint } from "@games/cli/internal/terminal";
import { clip, lastRows, padEnd, safe, sideBySide, widest, wrap } from "@games/cli/internal/text";
import type { Layout } from "@games/cli/internal/ui";
import type { Seat } from "@games/core";
import { describeShips } from "@games/demo/battleship";
import { cellAt, drawOcean, type Marks, oceanWidth, symbolOf } from "./ocean";

/** One seat's ocean, as far as the viewer may see it. */
export interface Side {
  readonly owner: Seat;
  readonly view: BattleshipView;
  readonly heading: string;
  readonly marks?: Marks;
}

const INDENT = "   ";
const NARROWEST_SIDE = 20;
const PANEL_WIDTH = 24;

/** The most lines of news that a layout shows. */
export const MOST_NEWS = 10;

// The columns that a square takes.
const WIDE = 3;
const NARROW = 2;

/** How much of everything is drawn. */
interface Detail {
  readonly cellWidth: number;
  /** Under an ocean: 1 for the hulls of its fleet, and 3 for their names too. */
  readonly fleetRows?: 1 | 3;
}

/** From the roomiest layout to the most compact. */
const SIDE_BY_SIDE = [
  { cellWidth: WIDE, fleetRows: 3, newsRows: MOST_NEWS },
  { cellWidth: WIDE, fleetRows: 3, newsRows: 3 },
  { cellWidth: WIDE, fleetRows: 1, newsRows: 2 },
  { cellWidth: NARROW, fleetRows: 1, newsRows: 2 },
] as const;
const STACKED = { cellWidth: NARROW, fleetRows: 1, newsRows: 2 } as const;

/** Both oceans over the latest news. Clicks go to the second, which also stands alone if it must. */
export function* battleLayouts(
  [own, other]: readonly [Side, Side],
  news: readonly string[],
): Iterable<Layout> {
  for (const detail of SIDE_BY_SIDE) {
    const left = drawSide(own, detail);
    const gap = gapFor(detail.cellWidth);
    const boards = sideBySide([left, drawSide(other, detail)], gap);
    const lines = withNews(boards, news, detail.newsRows);
    yield clickable(lines, other, detail.cellWidth, { left: widest(left) + gap });
  }
  const above = [...drawSide(own, STACKED), ""];
  const alone = drawSide(other, STACKED);
  const stacked = withNews([...above, ...alone], news, STACKED.newsRows);
  yield clickable(stacked, other, NARROW, { top: above.length });
  yield clickable(withNews(alone, news, STACKED.newsRows), other, NARROW);
  yield clickable(drawSide(other, { cellWidth: NARROW }), other, NARROW);
}

/** A seat's own ocean, beside the ships that it has placed and must still place. */
export function placementLayouts(side: Side): Layout[] {
  const { options, fleets } = side.view;
  const placed = fleets[side.owner]?.length ?? 0;
  const names = options.fleet.map(({ name }) => safe(name));
  const ships = options.fleet.map(({ length }, index) => {
    const hull = symbolOf(SquareStatus.Ship).repeat(length);
    const line = `${padEnd(names[index] ?? "", widest(names))}  ${hull}`;
    if (index === placed) return ink.accent.bold(`${glyph("▸", ">")} ${line}`);
    return index < placed ? paint.dim(`${glyph("✓", "+")} ${line}`) : `  ${line}`;
  });
  const rule = options.touching ? "Ships may touch." : "Ships may not touch, even at a corner.";
  const panel = ["", "", ...ships, "", ...wrap(paint.dim(rule), PANEL_WIDTH)];
  const withPanel = (cellWidth: number): Layout => {
    const lines = sideBySide([drawSide(side, { cellWidth }), panel], gapFor(cellWidth));
    return clickable(lines, side, cellWidth);
  };
  const alone = clickable(drawSide(side, { cellWidth: NARROW }), side, NARROW);
  return [withPanel(WIDE), withPanel(NARROW), alone];
}

/** The columns between an ocean and what stands beside it. */
function gapFor(cellWidth: number): number {
  return cellWidth === WIDE ? 4 : 2;
}

/** A heading, the ocean, and perhaps its fleet. */
function drawSide(
  { owner, view, heading, marks }: Side,
  { cellWidth, fleetRows }: Detail,
): string[] {
  const columns = Math.max(NARROWEST_SIDE, oceanWidth(view, cellWidth) - INDENT.length);
  const afloat = view.afloat[owner] ?? [];
  const { fleet } = view.options;
  const hulls = fleet.map(({ length }, index) =>
    afloat.includes(index)
      ? symbolOf(SquareStatus.Ship).repeat(length)
      : ink.bad(symbolOf(SquareStatus.Hit).repeat(length)),
  );
  const tally = `${afloat.length} of ${fleet.length} afloat`;
  const names = safe(describeShips(fleet.filter((_, index) => afloat.includes(index))));
  const fleetLines = [
    widest([hulls.join(" ")]) <= columns ? hulls.join(" ") : tally,
    ...wrap(paint.dim(`Afloat: ${names || "none"}`), columns),
    "",
  ];
  return [
    padEnd(INDENT + paint.bold(clip(heading, columns)), INDENT.length + columns),
    ...drawOcean(view, owner, cellWidth, marks ?? {}),
    ...fleetLines.slice(0, fleetRows ?? 0).map((line) => INDENT + line),
  ];
}

function withNews(picture: readonly string[], news: readonly string[], rows: number): string[] {
  const columns = widest(picture);
  const latest = news.slice(-rows).flatMap((line) => wrap(line, columns));
  return [...picture, "", ...lastRows(latest, rows)];
}

/** `left` and `top` are where the side's heading starts. */
function clickable(
  lines: string[],
  { view }: Side,
  cellWidth: number,
  { left = 0, top = 0 } = {},
): Layout {
  return {
    lines,
    targetAt: (column, row) => cellAt(view, cellWidth, column - left, row - top - 1),
  };
}
