import type { CatchView, Point, WormView } from "../types";
import { WORM_NAMES } from "./words";

const SIGNS = { plus: "+", minus: "-" } as const;

/** A found square has no further effect, so it shows only until the worm is well past it. */
const FOUND_TICKS = 16;

/** The board at a character a square, over the tick and the right of way. Heads are capitals. */
export function render(view: CatchView): string {
  const { tick, maxTicks, hiddenLeft, rightOfWay, rightOfWayTicks: ticks } = view;
  const lines = [
    ...drawBoard(view),
    `Tick ${tick} of ${maxTicks}${hiddenLeft > 0 && !view.outcome ? `, ${hiddenLeft} hidden` : ""}`,
  ];
  // The view tells of the next tick, which after the end would seem to contradict the result.
  if (!view.outcome) {
    lines.push(
      `Right of way: ${WORM_NAMES[rightOfWay]} for ${ticks} more tick${ticks > 1 ? "s" : ""}`,
    );
  }
  return lines.join("\n");
}

function drawBoard({ size, tick, worms, found, revealed }: CatchView): string[] {
  const rows = Array.from({ length: size }, () => new Array<string>(size).fill("."));
  const put = ({ x, y }: Point, symbol: string): void => {
    (rows[y] as string[])[x] = symbol;
  };
  const justFound = found.filter((square) => tick - square.tick < FOUND_TICKS);
  for (const square of [...justFound, ...revealed]) put(square, SIGNS[square.kind]);
  for (const worm of worms) for (const segment of worm.segments) put(segment, letterOf(worm));
  // The winner's head lies on the loser, so it goes on last.
  for (const worm of worms[1].alive ? worms : [worms[1], worms[0]]) {
    put(worm.segments[0] as Point, letterOf(worm).toUpperCase());
  }
  return rows.map((row) => row.join(""));
}

function letterOf({ color }: WormView): string {
  return color.charAt(0);
}
