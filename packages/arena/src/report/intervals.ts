import type { ContestStanding } from "../types";
import { type Html, html } from "./html";

/** The share of a plot's width, in percent, that stays empty at each end. */
const MARGIN = 4;

/** Each bot's strength as a dot on the bar of its confidence interval, all on one scale. */
export function drawIntervals(
  standings: readonly ContestStanding[],
  isScored: boolean,
): (Html | undefined)[] {
  const intervals = standings.map((row) => {
    const value = (isScored ? row.score : row.elo) ?? null;
    const margin = (isScored ? row.scoreMargin : row.eloMargin) ?? 0;
    return { value, low: (value ?? 0) - margin, high: (value ?? 0) + margin };
  });
  const least = Math.min(...intervals.map(({ low }) => low));
  const most = Math.max(...intervals.map(({ high }) => high));
  const x = (value: number): string => {
    const share = most > least ? (value - least) / (most - least) : 0.5;
    return `${(MARGIN + (100 - 2 * MARGIN) * share).toFixed(2)}%`;
  };
  const hasZero = least < 0 && most > 0;
  const zero = hasZero && html`<line class="zero" x1="${x(0)}" x2="${x(0)}" y1="0" y2="100%"/>`;
  return intervals.map(({ value, low, high }) => {
    if (value === null) return undefined;
    const bar = html`<line x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%"/>`;
    const dot = html`<circle cx="${x(value)}" cy="50%" r="4"/>`;
    return html`<svg aria-hidden="true">${zero}${bar}${dot}</svg>`;
  });
}
