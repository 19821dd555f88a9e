import { type CatchTypes, catchKeys } from "@games/catch";
import type { Story } from "@games/cli/internal/play";
import { glyph, ink, paint } from "@games/cli/internal/terminal";
import { clip, lastRows, padEnd, safe, sideBySide, wrap } from "@games/cli/internal/text";
import { type Layout, plainLayouts } from "@games/cli/internal/ui";
import { count } from "@games/common/wording";
import { drawLargeField, drawSample, drawSmallField, WORM_INK } from "./field";

const PANEL_WIDTH = 42;
const GAP = 3;
const NARROWEST = 32;
/** The bar of the right of way has a column for each tick that it can last. */
const LONGEST_HOLD = 8;

/** The field with a panel beside it or, in a narrow window, the status above it. */
export function catchLayouts(story: Story<CatchTypes>, banner = ""): Layout[] {
  const { view } = story;
  const status = story.result || (banner && ink.warning.bold(banner));
  const panel = drawPanel(story, status);
  const small = drawSmallField(view);
  const holder = story.result ? "" : `Right of way: ${holderOf(story)} for ${view.rightOfWayTicks}`;
  const latest = story.news(1)[0] ?? "";
  const columns = Math.max(NARROWEST, view.size + 2);
  return plainLayouts(
    sideBySide([drawLargeField(view), panel], GAP),
    sideBySide([small, panel], GAP),
    [...lastRows([holder, ...wrap(status || latest, columns)].slice(0, 3), 3), ...small],
    [clip(status || holder, columns), ...small],
  );
}

function drawPanel(story: Story<CatchTypes>, status: string): string[] {
  const { view } = story;
  const { rightOfWay, rightOfWayTicks: ticks } = view;
  const worms = ([0, 1] as const).flatMap((seat) => {
    const length = count(view.worms[seat].segments.length, "segment");
    const name = `${drawSample(seat)} ${paint.bold(story.names[seat])}  ${paint.dim(length)}`;
    return [name, story.people.includes(seat) ? `    ${describeKeys(seat)}` : ""];
  });
  const rightOfWayLines = [
    "",
    `Right of way: ${drawSample(rightOfWay)} ${paint.bold(holderOf(story))}`,
    `${WORM_INK[rightOfWay](padEnd(glyph("■", "=").repeat(ticks), LONGEST_HOLD))} changes in ${ticks}`,
    paint.dim("If both touch, its holder wins."),
  ];
  const hidden = view.hiddenLeft ? `, ${view.hiddenLeft} hidden` : "";
  const lines = [
    ...worms,
    // The view tells of the next tick, which after the end would seem to contradict the result.
    ...(story.result ? [] : rightOfWayLines),
    "",
    paint.dim(`Tick ${view.tick} of ${view.maxTicks}${hidden}`),
    "",
    ...[...story.news(2), status].flatMap((line) => (line ? wrap(line, PANEL_WIDTH) : [])),
  ];
  // Of one width whatever it says, so that the choice of layout holds for the whole game.
  return ["", ...lines].map((line) => padEnd(line, PANEL_WIDTH));
}

function holderOf({ observation: { names, view } }: Story<CatchTypes>): string {
  return safe(names[view.rightOfWay] ?? "");
}

function describeKeys(seat: 0 | 1): string {
  return Object.entries(catchKeys[seat])
    .map(([direction, key]) => `${ink.accent.bold(key)} ${direction}`)
    .join("  ");
}
