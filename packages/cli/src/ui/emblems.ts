import { hasColor, isAscii, paint } from "../terminal/style";
import { sideBySide } from "../terminal/text";

/** A picture, 12 by 6. Each letter is a square of that colour in the palette. */
export interface Emblem {
  readonly rows: readonly string[];
  readonly palette: Readonly<Record<string, number>>;
}

/** The pictures above the main menu. They need colour and half blocks, or there are none. */
export function drawEmblems(emblems: readonly Emblem[]): string[] {
  if (!hasColor || isAscii()) return [];
  const draw = ({ rows, palette }: Emblem): string[] =>
    [0, 2, 4].map((y) =>
      [...(rows[y] ?? "")]
        .map((top, x) => paint.fg(palette[top] ?? 0).bg(palette[rows[y + 1]?.[x] ?? ""] ?? 0)("▀"))
        .join(""),
    );
  return sideBySide(emblems.map(draw), 3);
}
