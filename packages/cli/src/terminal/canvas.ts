import { holdErrors, write } from "./output";
import { clip, width } from "./text";

const CSI = "\x1b[";
// The alternate screen, no wrapping, and mouse presses in the SGR encoding.
const ENTER = `${CSI}?1049h${CSI}?7l${CSI}?1000h${CSI}?1006h`;
const LEAVE = `${CSI}?1006l${CSI}?1000l${CSI}?7h${CSI}?25h${CSI}?1049l`;

/** A window's size in characters. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Where the text cursor blinks, counted from 0. */
export interface Caret {
  readonly column: number;
  readonly row: number;
}

/**
 * The terminal's alternate screen. It rewrites only the lines that changed, so nothing flickers,
 * and it never scrolls or clears, so nothing reaches the scrollback.
 */
export class Canvas {
  #drawn: readonly string[] = [];
  #releaseErrors: (() => void) | undefined;

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  enter(): void {
    this.#releaseErrors = holdErrors();
    write(ENTER);
    this.invalidate();
  }

  /** Blanks the screen first, for terminals that have no alternate one. */
  leave(): void {
    this.draw([]);
    write(`${CSI}H${LEAVE}`);
    this.#releaseErrors?.();
  }

  /** Makes the next drawing a complete one. */
  invalidate(): void {
    this.#drawn = [];
  }

  draw(lines: readonly string[], caret?: Caret): void {
    const { columns, rows } = this.size;
    const next = Array.from({ length: rows }, (_, row) => lines[row] ?? "");
    const changes = next.map((line, row) => {
      if (line === this.#drawn[row]) return "";
      const shown = clip(line, columns);
      // At the right edge, erasing the rest would take the last character with it.
      return `${CSI}${row + 1}H${shown}${width(shown) < columns ? `${CSI}K` : ""}`;
    });
    this.#drawn = next;
    const showCaret = caret ? `${CSI}${caret.row + 1};${caret.column + 1}H${CSI}?25h` : "";
    write(`${CSI}?25l${changes.join("")}${showCaret}`);
  }
}
