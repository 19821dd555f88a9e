import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type JSONVisitor, printParseErrorCode, stripComments, visit } from "jsonc-parser";

/** The most bytes that a record, a roster or any other JSON file may hold. */
export const LARGEST_FILE = 16 * 1024 * 1024;

/** What text must be in, as a message puts it. */
export const ENCODINGS = "UTF-8, or UTF-16 with a byte-order mark";

const DEEPEST_NESTING = 64;
/** The longest game has 600,000. A value takes far more memory than its text does. */
const MOST_VALUES = 1_000_000;

/** Why a file cannot be read. The message goes after the file's name: "x.json is empty." */
export class FileProblem extends Error {
  override readonly name = "FileProblem";
}

/** Refuses a file by its size in bytes, so that a caller need not read it first. */
export function assertFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new FileProblem("is larger than the limit of 16 MB.");
}

/** A decoder for the text that starts with these bytes. */
export function decoderFor(
  start: Uint8Array,
  options?: { fatal: boolean },
): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8", options);
}

/**
 * The JSON value in a file's bytes. Comments and a last comma are allowed, as people write them.
 *
 * @throws A {@link FileProblem}.
 */
export function parseJsonFile(bytes: Uint8Array): unknown {
  assertFileSize(bytes.length);
  const text = decode(bytes).trimEnd();
  if (text === "") throw new FileProblem("is empty.");
  return JSON.parse(stripComments(check(text)));
}

function decode(bytes: Uint8Array): string {
  try {
    // As a stream, so that a file cut off inside a character is reported as cut off.
    const text = decoderFor(bytes, { fatal: true }).decode(bytes, { stream: true });
    if (!text.includes("\0")) return text;
  } catch {
    // The same refusal serves.
  }
  throw new FileProblem(`is not text in ${ENCODINGS}. Save it again as UTF-8.`);
}

/**
 * Holds the text to the syntax and the limits, and returns it without last commas. The library's own
 * `parse` reads on past a slip, keeps the last of two keys, and takes `__proto__` for a prototype.
 */
function check(text: string): string {
  /** The keys so far of each list or object that has begun and not yet ended. */
  const open: Set<string>[] = [];
  const lastCommas = [-1];
  /** Where the latest comma is, until a value follows it. */
  let comma: number | undefined;
  let values = 0;
  const count = (): void => {
    comma = undefined;
    if (++values > MOST_VALUES) throw new FileProblem("holds more than a million values.");
  };
  const begin = (): void => {
    count();
    if (open.push(new Set()) <= DEEPEST_NESTING) return;
    throw new FileProblem(`is nested more than ${DEEPEST_NESTING} levels deep.`);
  };
  const end = (): void => {
    open.pop();
    if (comma) lastCommas.push(comma);
    comma = undefined;
  };
  const visitor: JSONVisitor = {
    onArrayBegin: begin,
    onObjectBegin: begin,
    onArrayEnd: end,
    onObjectEnd: end,
    onLiteralValue: count,
    onSeparator(_character, offset): void {
      comma = offset;
    },
    onObjectProperty(name, _offset, _length, line): void {
      if (open.at(-1)?.has(name)) {
        throw new FileProblem(`has "${name.slice(0, 40)}" twice, the second on line ${line + 1}.`);
      }
      open.at(-1)?.add(name);
    },
    onError(code, offset, length, line, column): never {
      const isAtEnd = offset + length >= text.length && !/^[\]}]$/.test(text.slice(offset));
      if (isAtEnd && (open.length > 0 || printParseErrorCode(code).startsWith("Close"))) {
        throw new FileProblem("is cut off: it ends in the middle of its JSON.");
      }
      throw new FileProblem(`is not valid JSON at line ${line + 1}, column ${column + 1}.`);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return lastCommas.map((at, index) => text.slice(at + 1, lastCommas[index + 1])).join("");
}
