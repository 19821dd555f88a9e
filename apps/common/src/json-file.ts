/** The most bytes that a record, a roster or any other JSON file may hold. */
export const LARGEST_FILE = 16 * 1024 * 1024;

const DEEPEST_NESTING = 64;
/** Nobody edits a longer file by hand, and the search for a slip in one could exhaust the stack. */
const LONGEST_SEARCHED = 500_000;

/** Why a file cannot be read. The message goes after the file's name: "x.json is empty." */
export class FileProblem extends Error {
  override readonly name = "FileProblem";
}

/** Refuses a file by its size in bytes, so that a caller need not read it first. */
export function assertFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new FileProblem("is larger than the limit of 16 MB.");
}

/**
 * The JSON value in a file's bytes, however an editor saved them: as UTF-8, as UTF-16 of either
 * byte order, with or without a byte-order mark.
 *
 * @throws A {@link FileProblem}.
 */
export function parseJsonFile(bytes: Uint8Array): unknown {
  assertFileSize(bytes.length);
  const text = decode(bytes).trimEnd();
  if (text === "") throw new FileProblem("is empty.");
  const isCutOff = endsInsideValue(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (isCutOff) throw new FileProblem("is cut off: it ends in the middle of its JSON.");
    throw new FileProblem(`is not valid JSON${placeOf(error, text)}.`);
  }
}

/** The encoding of text that starts with these bytes, given that its first character is ASCII. */
export function detectEncoding(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes);
  let text: string;
  try {
    // As a stream, so that a file cut off inside a character is reported as cut off.
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const isJsonLike = /^\s*[[{]/.test(new TextDecoder(encoding).decode(bytes.subarray(0, 256)));
    if (isJsonLike) throw new FileProblem("is not in UTF-8 or UTF-16. Save it again as UTF-8.");
    throw binary();
  }
  if (text.includes("\0")) throw binary();
  return text;
}

function binary(): FileProblem {
  return new FileProblem("is binary, not JSON text.");
}

/** Follows the brackets, and on the way refuses nesting that would exhaust a parser's memory. */
function endsInsideValue(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) {
      if (character === "\\") index++;
      // A string cannot span lines, so this is a missing quote and not a missing end.
      else if (character === "\n") return false;
    } else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > DEEPEST_NESTING) {
      throw new FileProblem(`is nested more than ${DEEPEST_NESTING} levels deep.`);
    }
  }
  return depth > 0 && /^\s*[[{]/.test(text);
}

/** Engines word their errors differently, and quote the file. Only the position is of use. */
function placeOf(error: unknown, text: string): string {
  const position = /at position (\d+)/.exec(String(error))?.[1] ?? firstStrayToken(text);
  if (position === undefined) return "";
  const lines = text.slice(0, Number(position)).split(/\r\n|\r|\n/);
  return ` at line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
}

/** Where a comment, a `NaN` or a last comma stands, for which engines give no position. */
function firstStrayToken(text: string): number | undefined {
  if (text.length > LONGEST_SEARCHED) return undefined;
  const token = /[ \t\r\n[\]{}:]|,(?!\s*[\]}])|"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*|true|false|null/y;
  let end = 0;
  while (token.test(text)) end = token.lastIndex;
  return end < text.length ? end : undefined;
}
