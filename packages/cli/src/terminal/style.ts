import { Ansis } from "ansis";

/** Whether standard output takes escape codes. If not, nothing pauses or animates either. */
export const isTerminal = process.stdout.isTTY === true && process.env.TERM !== "dumb";

/** Whether to colour: only at a terminal, and not under `NO_COLOR`. */
export const hasColor = isTerminal && !process.env.NO_COLOR;

const LEVEL_256_COLORS = 2;

/** Colours and weights. Without colour, each returns its text as it is. */
export const paint = new Ansis(hasColor ? LEVEL_256_COLORS : 0);

/** Two of the terminal's 256 colours, which, unlike the first 16, no theme changes. */
export const BLACK = 16;
export const WHITE = 231;

let ascii = false;

/** From now on, nothing beyond ASCII is written. */
export function useAscii(isOn = true): void {
  ascii = isOn;
}

/** Whether `--ascii` was given. */
export function isAscii(): boolean {
  return ascii;
}

/** A symbol, or what stands in for it under `--ascii`. */
export function glyph(symbol: string, plain: string): string {
  return ascii ? plain : symbol;
}

/** Text colours that can be read on both a dark and a light background. */
export const ink = {
  accent: paint.fg(32),
  good: paint.fg(28),
  warning: paint.fg(166),
  bad: paint.fg(196),
};
