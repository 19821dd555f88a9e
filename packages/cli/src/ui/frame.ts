import type { Caret, Size } from "../terminal/canvas";
import { ink, paint } from "../terminal/style";
import { widest, width, wrap } from "../terminal/text";
import { type Layout, type Page, pickLayout } from "./ui";

const MARGIN = "  ";
/** The title and a gap above the layout; the notice, the prompt and the help below it. */
const ROOMY_ROWS = 5;
/** The columns that a prompt leaves for a short answer. */
const TYPING_ROOM = 4;

/** What goes under the page. */
export interface Footer {
  readonly notice: string;
  readonly input?: { readonly prompt: string; readonly typed: string };
}

/** A whole screen. */
export interface Frame extends Layout {
  readonly caret?: Caret;
  /** False if the window is too small for every layout. */
  readonly fits: boolean;
}

/** Fits a page into the window, with its title and help if there is room for them. */
export function compose(page: Page, footer: Footer, size: Size): Frame {
  const fits = ({ lines }: Layout): boolean =>
    widest(lines) <= size.columns && lines.length < size.rows;
  const picked = pickLayout(page.layouts(), fits);
  const layout = fits(picked) ? picked : undefined;
  const body = layout?.lines ?? tooSmall(picked.lines, size);
  const margin = widest(body) + MARGIN.length <= size.columns ? MARGIN : "";
  const spare = { columns: size.columns - margin.length, rows: size.rows - body.length };

  const { head, notice, prompt, help } = drawSurround(page, footer, spare);
  // The prompt always shows. A notice may cover the foot of the layout until the next answer.
  const below = [...notice, ...prompt, ...help];
  const above = [...head, ...body].slice(0, Math.max(0, size.rows - below.length));
  const lines = [...above, ...below].slice(-size.rows);
  return {
    lines: lines.map((line) => margin + line),
    fits: layout !== undefined,
    caret: footer.input && {
      row: lines.length - help.length - 1,
      column: margin.length + width(prompt.at(-1) ?? ""),
    },
    targetAt: (column, row) =>
      row < above.length
        ? layout?.targetAt?.(column - margin.length, row - head.length)
        : undefined,
  };
}

/** Shares out the rows that the layout leaves: to the title, the notice, the prompt, and last the help. */
function drawSurround(
  page: Page,
  footer: Footer,
  { columns, rows }: Size,
): Record<"head" | "notice" | "prompt" | "help", string[]> {
  const isRoomy = rows >= ROOMY_ROWS;
  const head = isRoomy ? [ink.accent.bold(page.title), ""] : [];
  const notice = wrap(footer.notice, columns).map((line) => ink.warning(line));
  const rowsLeft = rows - head.length - notice.length;
  // While a bot thinks, the prompt's row stays, so that the help does not jump.
  const noPrompt = isRoomy ? [""] : [];
  const prompt = footer.input
    ? promptLines(footer.input, columns, Math.max(1, rowsLeft))
    : noPrompt;
  const helpRows = rowsLeft - prompt.length;
  // With nothing else to say, a line of help takes the place of the blank row for a notice.
  const help = wrap(page.help ?? "", columns)
    .slice(0, Math.max(helpRows, footer.input || footer.notice ? 0 : 1))
    .map((line) => paint.dim(line));
  return { head, notice: footer.notice || helpRows >= help.length ? notice : [], prompt, help };
}

function tooSmall(smallest: readonly string[], { columns, rows }: Size): string[] {
  const needed = `${widest(smallest)} by ${smallest.length + 1}`;
  return wrap(
    `The window is too small: it is ${columns} by ${rows}, and needs ${needed}.`,
    columns,
  );
}

/** A long prompt wraps, as far as there are rows for it. What is typed stays on its last line. */
function promptLines(input: NonNullable<Footer["input"]>, columns: number, rows: number): string[] {
  const lines = wrap(input.prompt, columns - TYPING_ROOM);
  const above = lines.slice(0, Math.min(lines.length, rows) - 1);
  const last = promptLine(lines.slice(above.length).join(" "), input.typed, columns);
  return [...above.map((line) => paint.bold(line)), last];
}

/** Drops the start of a line that is too long, so that the caret stays in sight. */
function promptLine(prompt: string, typed: string, columns: number): string {
  const characters = [...`${prompt} ${typed}`];
  while (characters.length > 0 && width(characters.join("")) >= columns) characters.shift();
  const start = Math.max(0, characters.length - [...typed].length);
  return paint.bold(characters.slice(0, start).join("")) + characters.slice(start).join("");
}
