import { TextDecoder } from "node:util";
import { detectEncoding } from "@games/common/json-file";

/** A line is cut after this many characters, so that endless input takes no endless memory. */
export const LONGEST_LINE = 100_000;

/** Turns chunks of bytes into lines, whatever their encoding and line ends. */
export class LineDecoder {
  #decoder: TextDecoder | undefined;
  #firstByte: Uint8Array = new Uint8Array();
  #line = "";
  #afterReturn = false;

  /** The lines that this chunk completes. */
  push(chunk: Uint8Array): string[] {
    let bytes = chunk;
    if (!this.#decoder) {
      bytes = Buffer.concat([this.#firstByte, chunk]);
      // It takes two bytes to tell the encoding, but a person's lone Enter cannot wait.
      const mustWait = bytes.length < 2 && bytes[0] !== 10;
      this.#firstByte = mustWait ? bytes : new Uint8Array();
      if (mustWait) return [];
      this.#decoder = new TextDecoder(detectEncoding(bytes));
    }
    return this.#split(this.#decoder.decode(bytes, { stream: true }));
  }

  /** The last line, if it had no line end. */
  end(): string[] {
    const lines = this.#split((this.#decoder ?? new TextDecoder()).decode(this.#firstByte));
    return this.#line === "" ? lines : [...lines, this.#line];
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
