import type { Audience, Outcome } from "@games/core";
import type { CatchEvent, CatchView, Point, WormView } from "./types";

/** What the seats are called, in seat order. */
export const WORM_NAMES = ["Red", "Black"] as const;

const SIGNS = { plus: "+", minus: "-" } as const;

/** A found square has no further effect, so it shows only until the worm is well past it. */
const FOUND_TICKS = 16;

/** An event as a sentence, or `null` for the right of way, which the drawing shows at all times. */
export function describeEvent(event: CatchEvent, { names }: Audience): string | null {
  const name = names[event.seat];
  switch (event.type) {
    case "found":
      return `${name} finds a ${event.kind === "plus" ? "+ and grows" : "- and shrinks"}.`;
    case "caught":
      return event.contested
        ? `Both touch, and ${name} has the right of way.`
        : `${name} touches ${names[1 - event.seat]}.`;
    case "self":
      return `${name} runs into itself.`;
    default:
      return null;
  }
}

export function describeReason(
  { winner, reason }: Outcome,
  names: readonly string[],
): string | null {
  const loser = winner === null ? null : names[1 - winner];
  switch (reason) {
    case "caught":
      return loser === null ? null : `${loser} is caught`;
    case "self":
      return loser === null ? "both ran into themselves" : `${loser} ran into itself`;
    case "time":
      return loser === null ? "time is up" : null;
    default:
      return null;
  }
}

/** The board at a character a square, over the tick and the right of way. Heads are capitals. */
export function render(view: CatchView): string {
  const { tick, maxTicks, hiddenLeft, rightOfWay, rightOfWayTicks: ticks } = view;
  const lines = drawBoard(view);
  const time = `Tick ${tick} of ${maxTicks}`;
  // The view tells of the next tick, which after the end would seem to contradict the result.
  if (view.outcome) return [...lines, time].join("\n");
  const hidden = hiddenLeft > 0 ? `, ${hiddenLeft} hidden` : "";
  const holder = `${WORM_NAMES[rightOfWay]} for ${ticks} more tick${ticks > 1 ? "s" : ""}`;
  return [...lines, time + hidden, `Right of way: ${holder}`].join("\n");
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
