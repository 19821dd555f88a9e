import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { isAscii, paint } from "./style";

/** Each key draws the same lines again, and wrapping them took a quarter of that time. */
const wrapped = new Map<string, string>();
const MOST_WRAPPED = 200;

// Controls, line breaks, the marks that reorder text, and halves of surrogate pairs.
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}]/gu;
const NAMED_ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Text from a user or a file, as one line that a terminal shows and does not obey. */
export function safe(text: string): string {
  const line = text
    .replace(UNSAFE, (unit) => NAMED_ESCAPES[unit] ?? unicodeEscape(unit))
    // Terminals disagree on the width of a symbol that this mark turns into an emoji.
    .replaceAll("\ufe0f", "");
  return isAscii() ? toAscii(line) : line;
}

/** One UTF-16 code unit as JSON would escape it. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Drops accents, and puts `?` for what has no ASCII form. */
function toAscii(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/\P{ASCII}/gu, "?");
}

/** The columns that a line takes: none for colour codes, two for a wide character. */
export function width(line: string): number {
  // Our own symbols are all one column wide, and a frame of Catch cannot wait for the segmenter.
  const text = paint.strip(line);
  return /^[ -~·×\u2190-\u21ff\u2500-\u25cf★☀☾✓✕]*$/.test(text) ? text.length : stringWidth(text);
}

/** The columns that the longest line takes. */
export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, width(line)), 0);
}

/** Fills a line up on the right, counting columns and not characters. */
export function padEnd(line: string, columns: number): string {
  return line + " ".repeat(Math.max(0, columns - width(line)));
}

/** Like {@link padEnd}, on the left. */
function padStart(line: string, columns: number): string {
  return " ".repeat(Math.max(0, columns - width(line))) + line;
}

/** Breaks a line between words, and inside a word that is too long. Colours and indent carry over. */
export function wrap(line: string, columns: number): string[] {
  if (width(line) <= columns) return [line];
  const indent = /^ */.exec(paint.strip(line))?.[0].length ?? 0;
  const key = `${columns} ${line}`;
  const text = wrapped.get(key) ?? wrapAnsi(line, Math.max(2, columns - indent), { hard: true });
  if (wrapped.size >= MOST_WRAPPED) wrapped.clear();
  wrapped.set(key, text);
  return text.split("\n").map((part) => " ".repeat(indent) + part);
}

/** Puts as many parts on each line as fit. Unlike {@link wrap}, it never breaks inside one. */
export function fillLines(parts: readonly string[], gap: string, columns: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last === undefined || width(last + gap + part) > columns) lines.push(part);
    else lines[lines.length - 1] = last + gap + part;
  }
  return lines;
}

/** As much of the start of a line as fits. */
export function clip(line: string, columns: number): string {
  if (width(line) <= columns) return line;
  const options = { hard: true, wordWrap: false, trim: false };
  return wrapAnsi(line, Math.max(1, columns), options).split("\n")[0] ?? "";
}

/** The last `rows` lines, filled up with blank ones, so that what follows keeps its place. */
export function lastRows(lines: readonly string[], rows: number): string[] {
  const latest = lines.slice(Math.max(0, lines.length - rows));
  return [...latest, ...Array<string>(rows - latest.length).fill("")];
}

/** Blocks of lines next to each other, `gap` columns apart. */
export function sideBySide(blocks: readonly (readonly string[])[], gap: number): string[] {
  const widths = blocks.map(widest);
  const height = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((block, index) => padEnd(block[row] ?? "", widths[index] ?? 0))
      .join(" ".repeat(gap))
      .trimEnd(),
  );
}

/**
 * Aligned rows, the first being the heading. Cells must be {@link safe} already.
 *
 * @param align - A letter for each column: `l` for left, `r` for right.
 */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = [...align].map((_, column) => widest(rows.map((row) => row[column] ?? "")));
  return rows.map((row, index) => {
    const line = row
      .map((cell, column) => (align[column] === "r" ? padStart : padEnd)(cell, widths[column] ?? 0))
      .join("  ")
      .trimEnd();
    return index === 0 ? paint.dim(line) : line;
  });
}
