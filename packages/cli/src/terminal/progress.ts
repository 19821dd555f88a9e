import { onExit } from "./exit";
import { write } from "./output";
import { glyph } from "./style";
import { clip } from "./text";

const BAR_COLUMNS = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Keeps a progress bar on a terminal's last line. Returns how to take it away. */
export function showProgress(now: () => readonly [share: number, label: string]): () => void {
  if (!process.stdout.isTTY) return () => {};
  const draw = (): void => {
    const [share, label] = now();
    const filled = Math.floor(share * BAR_COLUMNS);
    const bar = glyph("█", "#").repeat(filled) + glyph("░", ".").repeat(BAR_COLUMNS - filled);
    write(CLEAR_LINE + clip(`${bar} ${label}`, (process.stdout.columns || 80) - 1));
  };
  const timer = setInterval(draw, REDRAW_MS);
  const erase = (): void => {
    clearInterval(timer);
    forget();
    write(CLEAR_LINE);
  };
  const forget = onExit(erase);
  draw();
  return erase;
}
