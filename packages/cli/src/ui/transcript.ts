import { setImmediate, setTimeout } from "node:timers/promises";
import { EndOfInput } from "../errors";
import { print, printError, write } from "../terminal/output";
import { readLines } from "../terminal/stdin";
import { isTerminal } from "../terminal/style";
import { clip, safe, widest } from "../terminal/text";
import { type Layout, type Page, pickLayout, type Question, tryAnswer, type Ui } from "./ui";

const COLUMNS = 80;

/** Plays line by line, for pipes, files and terminals that cannot move their cursor. */
export class Transcript implements Ui {
  readonly isLive = false;
  readonly #isSilent: boolean;
  readonly #lines = readLines();
  /** The line that is being read, which outlasts a question that is withdrawn. */
  #coming: Promise<IteratorResult<string, void>> | undefined;
  #unprinted: Page | undefined;

  /** A silent one leaves standard output to the caller, and complains on standard error. */
  constructor(isSilent: boolean) {
    this.#isSilent = isSilent;
  }

  show(page: Page): void {
    this.#unprinted = page;
  }

  tell(lines: readonly string[]): void {
    if (!this.#isSilent) print(lines);
  }

  notice(text: string): void {
    if (this.#isSilent) printError(text);
    else print([safe(text)]);
  }

  warn(text: string): void {
    printError(text);
  }

  keep(lines: readonly string[]): void {
    this.#unprinted = undefined;
    this.tell(["", ...lines]);
  }

  async ask<Answer>(
    question: Question<Answer>,
    signal: AbortSignal = new AbortController().signal,
  ): Promise<Answer> {
    signal.throwIfAborted();
    if (this.#unprinted && !this.#isSilent) {
      print(["", this.#unprinted.title, "", ...printable(this.#unprinted.layouts())]);
    }
    this.#unprinted = undefined;
    for (;;) {
      // Piped lines are all there at once, and would leave no turn for signals and timers.
      await setImmediate();
      signal.throwIfAborted();
      const result = await tryAnswer(this, question, await this.#readAnswer(question, signal));
      if (result) return result.answer;
    }
  }

  /** Without a terminal it still yields, so that signals and a closed pipe are noticed. */
  pause(ms: number): Promise<void> {
    return isTerminal && !this.#isSilent && ms > 0 ? setTimeout(ms) : setImmediate();
  }

  async waitForEnter(): Promise<void> {}

  close(): void {
    // A line that is still awaited would keep the process alive.
    if (this.#coming) process.stdin.destroy();
    void this.#lines.return();
  }

  async #readAnswer(
    { prompt, isOptional, isSecret }: Question<unknown>,
    signal: AbortSignal,
  ): Promise<string> {
    const isTyped = process.stdin.isTTY === true;
    const toPerson = isTyped ? process.stderr : undefined;
    const output = this.#isSilent ? toPerson : { write, isTTY: process.stdout.isTTY };
    output?.write(`${prompt} `);
    const withdrawn = new Promise<undefined>((resolve) => {
      signal.onabort = () => resolve(undefined);
    });
    for (;;) {
      this.#coming ??= this.#lines.next();
      const line = (await Promise.race([this.#coming, withdrawn]))?.value;
      if (!signal.aborted) this.#coming = undefined;
      if (line === undefined || signal.aborted) {
        output?.write("\n");
        signal.throwIfAborted();
        throw new EndOfInput();
      }
      if (line.trim() === "" && !(isTyped && isOptional)) continue;
      // A terminal has echoed the answer already.
      const echo = isSecret ? "(hidden)" : clip(safe(line.trim().slice(0, COLUMNS)), COLUMNS);
      if (!(isTyped && output?.isTTY)) output?.write(`${echo}\n`);
      return line;
    }
  }
}

/** The roomiest drawing that suits plain output, whose length does not matter. */
export function printable(layouts: Iterable<Layout>): string[] {
  const columns = Math.min(COLUMNS, process.stdout.columns || COLUMNS);
  const layout = pickLayout(layouts, ({ lines }) => widest(lines) <= columns);
  // A layout keeps blank rows for what may come, and on paper nothing will.
  return layout.lines.filter((line, row, lines) => line !== "" || lines[row + 1]);
}
