import { type BattleshipView, SquareStatus } from "@games/battleship";
import { describeShips } from "@games/common/battleship";
import type { Seat } from "@games/core";
import { glyph, ink, paint } from "../terminal/style";
import { clip, lastRows, padEnd, safe, sideBySide, widest, wrap } from "../terminal/text";
import type { Layout } from "../ui/ui";
import { cellAt, drawOcean, type Marks, oceanWidth, symbolOf } from "./ocean";

/** One seat's ocean, as far as the viewer may see it. */
export interface Side {
  readonly owner: Seat;
  readonly view: BattleshipView;
  readonly heading: string;
  readonly marks?: Marks;
}

const INDENT = "   ";

/** Both oceans over the latest news. Clicks go to the second, which also stands alone if it must. */
export function* battleLayouts(
  [own, other]: readonly [Side, Side],
  news: readonly string[],
): Iterable<Layout> {
  const beside = (cellWidth: number, fleetRows: number, newsRows: number): Layout => {
    const left = drawSide(own, cellWidth, fleetRows);
    const gap = 2 * cellWidth - 2;
    const boards = sideBySide([left, drawSide(other, cellWidth, fleetRows)], gap);
    return clickable(withNews(boards, news, newsRows), other, cellWidth, widest(left) + gap, 0);
  };
  yield beside(3, 3, 10);
  yield beside(3, 3, 3);
  yield beside(3, 1, 2);
  yield beside(2, 1, 2);
  const above = [...drawSide(own, 2, 1), ""];
  const alone = drawSide(other, 2, 1);
  yield clickable(withNews([...above, ...alone], news, 2), other, 2, 0, above.length);
  yield clickable(withNews(alone, news, 2), other, 2, 0, 0);
  yield clickable(drawSide(other, 2, 0), other, 2, 0, 0);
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
  const panel = ["", "", ...ships, "", ...wrap(paint.dim(rule), 24)];
  return [
    clickable(sideBySide([drawSide(side, 3, 0), panel], 4), side, 3, 0, 0),
    clickable(sideBySide([drawSide(side, 2, 0), panel], 2), side, 2, 0, 0),
    clickable(drawSide(side, 2, 0), side, 2, 0, 0),
  ];
}

/** A heading, the ocean, and `fleetRows` (0, 1 or 3) about its fleet. */
function drawSide(
  { owner, view, heading, marks }: Side,
  cellWidth: number,
  fleetRows: number,
): string[] {
  const columns = Math.max(20, oceanWidth(view, cellWidth) - INDENT.length);
  const afloat = view.afloat[owner] ?? [];
  const { fleet } = view.options;
  const hulls = fleet.map(({ length }, index) =>
    afloat.includes(index)
      ? symbolOf(SquareStatus.Ship).repeat(length)
      : ink.bad(symbolOf(SquareStatus.Hit).repeat(length)),
  );
  const tally = `${afloat.length} of ${fleet.length} afloat`;
  const names = safe(describeShips(fleet.filter((_, index) => afloat.includes(index))));
  const drawnHulls = hulls.join(" ");
  const fleetLines = [
    widest([drawnHulls]) <= columns ? drawnHulls : tally,
    ...wrap(paint.dim(`Afloat: ${names || "none"}`), columns),
    "",
  ];
  return [
    padEnd(INDENT + paint.bold(clip(heading, columns)), INDENT.length + columns),
    ...drawOcean(view, owner, cellWidth, marks ?? {}),
    ...fleetLines.slice(0, fleetRows).map((line) => INDENT + line),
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
  left: number,
  top: number,
): Layout {
  return {
    lines,
    targetAt: (column, row) => cellAt(view, cellWidth, column - left, row - top - 1),
  };
}
