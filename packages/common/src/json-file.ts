import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";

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
  return parse(text);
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

/** The library's own `parse` reads on past a slip, keeps the last of two keys, and has no limits. */
function parse(text: string): unknown {
  const root: unknown[] = [];
  /** The lists and objects that have begun and not yet ended, each with its key in its parent. */
  const open: { key: string; items: unknown[] | Map<string, unknown> }[] = [];
  let key = "";
  let values = 0;
  const add = (value: unknown): void => {
    if (++values > MOST_VALUES) throw new FileProblem("holds more than a million values.");
    const items = open.at(-1)?.items ?? root;
    if (Array.isArray(items)) items.push(value);
    else items.set(key, value);
  };
  const begin = (items: unknown[] | Map<string, unknown>): void => {
    if (open.push({ key, items }) <= DEEPEST_NESTING) return;
    throw new FileProblem(`is nested more than ${DEEPEST_NESTING} levels deep.`);
  };
  const end = (): void => {
    const ended = open.pop() as (typeof open)[number];
    key = ended.key;
    add(Array.isArray(ended.items) ? ended.items : Object.fromEntries(ended.items));
  };
  const visitor: JSONVisitor = {
    onArrayBegin: () => begin([]),
    onObjectBegin: () => begin(new Map()),
    onArrayEnd: end,
    onObjectEnd: end,
    onLiteralValue: add,
    onObjectProperty(name, _offset, _length, line): void {
      key = name;
      const items = open.at(-1)?.items;
      if (!(items instanceof Map && items.has(name))) return;
      throw new FileProblem(`has "${name.slice(0, 40)}" twice, the second on line ${line + 1}.`);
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
  return root[0];
}
