import { isAscii } from "./style";
import { safe, unicodeEscape } from "./text";

/** Writes lines to standard output. Any text from outside must have gone through `safe`. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

/** Writes a message to standard error as one plain line, whatever it holds. */
export function printError(message: string): void {
  process.stderr.write(`${safe(message)}\n`);
}

/** Writes one JSON value, with whatever a terminal might obey as `\u` escapes. */
export function printJson(value: unknown): void {
  const escaped = isAscii() ? /[^ -~]/g : /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
  print([JSON.stringify(value).replace(escaped, unicodeEscape)]);
}
