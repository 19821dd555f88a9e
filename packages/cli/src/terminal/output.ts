import { divertOutput } from "@games/system";
import { isAscii } from "./style";
import { safe, unicodeEscape } from "./text";

const MOST_HELD_BYTES = 1_000_000;
/** A database's, which an error would quote if it is given to the wrong flag or command. */
const PASSWORD = /(postgres(?:ql)?:\/*[^\s:"]*:)\S*(?=@)|(password=)[^\s"]+/gi;

let writeOut = (text: string): unknown => process.stdout.write(text);

/** Keeps standard output for {@link write}. What a user's game prints goes to standard error. */
export function reserveOutput(): void {
  writeOut = divertOutput();
}

/** Writes to standard output. */
export function write(text: string): void {
  writeOut(text);
}

/** Holds back what would land on the terminal by standard error. Returns how to let it out. */
export function holdErrors(): () => void {
  const { stderr } = process;
  if (!stderr.isTTY) return () => {};
  const original = stderr.write;
  const held: Buffer[] = [];
  let size = 0;
  stderr.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (size <= MOST_HELD_BYTES) held.push(Buffer.from(chunk));
    size += Buffer.byteLength(chunk);
    const done = rest.at(-1);
    if (typeof done === "function") process.nextTick(done);
    return true;
  };
  return () => {
    stderr.write = original;
    const bytes = Buffer.concat(held);
    stderr.write(bytes);
    if (size > bytes.length) stderr.write("\nThere was more. To keep it all, add 2> FILE.\n");
  };
}

/** Writes lines to standard output. Any text from outside must have gone through `safe`. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) write(`${lines.join("\n")}\n`);
}

/** Writes a message to standard error as one plain line, whatever it holds, less any password. */
export function printError(message: string): void {
  process.stderr.write(`${safe(message).replace(PASSWORD, "$1$2***")}\n`);
}

/** Writes one JSON value, with whatever a terminal might obey as `\u` escapes. */
export function printJson(value: unknown): void {
  const escaped = isAscii() ? /[^ -~]/g : /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
  print([JSON.stringify(value).replace(escaped, unicodeEscape)]);
}
