import { isAscii } from "node:buffer";
import { decoderFor } from "@games/common/json-file";

/** A line is cut after this many characters, so that endless input takes no endless memory. */
export const LONGEST_LINE = 100_000;

/** Turns chunks of bytes into lines, whatever their line ends. */
export class LineDecoder {
  #decoder: ReturnType<typeof decoderFor> | undefined;
  #start: Uint8Array = new Uint8Array();
  #line = "";
  #afterReturn = false;

  /** The lines that this chunk completes. */
  push(chunk: Uint8Array): string[] {
    const bytes = Buffer.concat([this.#start, chunk]);
    if (bytes.length === 0) return [];
    // A byte-order mark may come in two pieces, but a person's lone Enter cannot wait.
    const mustWait = !this.#decoder && bytes.length < 2 && !isAscii(bytes);
    this.#start = mustWait ? bytes : new Uint8Array();
    if (mustWait) return [];
    this.#decoder ??= decoderFor(bytes);
    return this.#split(this.#decoder.decode(bytes, { stream: true }));
  }

  /** The last line, if it had no line end. */
  end(): string[] {
    return this.#line === "" ? [] : [this.#line];
  }

  #split(decoded: string): string[] {
    // Files joined by `cat` have byte-order marks in the middle too.
    const text = decoded.replaceAll("\uFEFF", "");
    if (text === "") return [];
    const parts = text.slice(this.#afterReturn && text[0] === "\n" ? 1 : 0).split(/\r\n|\r|\n/);
    this.#afterReturn = text.endsWith("\r");
    parts[0] = this.#line + parts[0];
    // The dots keep the start of an overlong line from passing for a whole one.
    const lines = parts.map((line) =>
      line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} ...` : line,
    );
    this.#line = lines.pop() ?? "";
    return lines;
  }
}
