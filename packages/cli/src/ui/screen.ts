import { setImmediate } from "node:timers/promises";
import { EndOfInput } from "../errors";
import { Canvas } from "../terminal/canvas";
import { exitOn, onExit } from "../terminal/exit";
import { type Key, nameOf } from "../terminal/key-decoder";
import { print, printError } from "../terminal/output";
import { readKeys } from "../terminal/stdin";
import { safe } from "../terminal/text";
import { compose, type Footer, type Frame } from "./frame";
import { type Page, type Question, refuse, tryAnswer, type Ui } from "./ui";

/** Room for a move with the longest text. */
const LONGEST_ANSWER = 1200;
const MOST_TYPED_AHEAD = 20_000;

/** Plays on the whole screen, with keys and the mouse. It takes the terminal at its first page. */
export class Screen implements Ui {
  readonly isLive = true;
  readonly #canvas = new Canvas();
  readonly #kept: (readonly string[])[] = [];
  readonly #warnings = new Set<string>();
  readonly #forgetExit = onExit(() => this.close());
  #keys: Key[] = [];
  #hasEnded = false;
  #wake: (() => void) | undefined;
  #stopReading: (() => void) | undefined;
  #page: Page | undefined;
  #frame: Frame | undefined;
  #notice = "";
  #typed = "";
  #input: Footer["input"];

  /** Whether the window is large enough for the page. */
  get fits(): boolean {
    return this.#frame?.fits ?? true;
  }

  show(page: Page): void {
    this.#page = page;
    if (!this.#stopReading) this.#open();
    this.#draw();
  }

  tell(): void {}

  notice(text: string): void {
    this.#notice = safe(text);
    this.#draw();
  }

  warn(text: string): void {
    this.#warnings.add(text);
    this.notice(text);
  }

  keep(lines: readonly string[]): void {
    this.#kept.push(lines);
  }

  async ask<Answer>(question: Question<Answer>, signal?: AbortSignal): Promise<Answer> {
    const wake = (): void => this.#wake?.();
    signal?.addEventListener("abort", wake);
    try {
      for (;;) {
        signal?.throwIfAborted();
        question.onTyping?.(this.#typed);
        this.#input = { prompt: question.prompt, typed: safe(this.#typed) };
        if (this.#keys.length === 0) this.#draw();
        const key = await this.#nextKey();
        const text = key && this.#answerOf(question, key);
        if (text === undefined) continue;
        this.#typed = "";
        this.#notice = "";
        this.#input = undefined;
        question.onTyping?.("");
        const result = await tryAnswer(this, question, text);
        if (result) return result.answer;
      }
    } finally {
      signal?.removeEventListener("abort", wake);
      this.#input = undefined;
    }
  }

  /**
   * The next key, or nothing if `ms` pass first. A resize, and the return from Ctrl-Z, come as the
   * key `"resize"`.
   */
  async key(ms?: number): Promise<Key | undefined> {
    const key = await this.#nextKey(ms);
    if (nameOf(key) === "ctrl-d") throw new EndOfInput();
    return key;
  }

  async pause(ms?: number): Promise<void> {
    if (this.#keys.length > 0 || this.#hasEnded || ms === 0) return setImmediate();
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (ms !== undefined) timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }

  waitForEnter(prompt: string): Promise<void> {
    const again = refuse("Press Enter alone to go on.");
    return this.ask({ prompt, isOptional: true, read: (text) => (text ? again() : undefined) });
  }

  close(): void {
    this.#forgetExit();
    this.#release();
    print(this.#kept.splice(0).flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines)));
    for (const warning of this.#warnings) printError(warning);
    this.#warnings.clear();
  }

  /** Takes a key at a prompt. Returns the answer's text, if the key gives one. */
  #answerOf(question: Question<unknown>, key: Key): string | undefined {
    const typed = this.#typed;
    if (nameOf(key) === "ctrl-d" && typed === "") throw new EndOfInput();
    const edited = edit(typed, key);
    this.#typed = edited ?? typed;
    if (edited !== undefined) return undefined;
    if (key.type === "click") {
      return question.onClick?.(this.#frame?.targetAt?.(key.column, key.row));
    }
    if (key.type !== "key") return undefined;
    if (key.name === "enter" && (typed.trim() !== "" || question.isOptional)) return typed;
    return question.onKey?.(key.name);
  }

  async #nextKey(ms?: number): Promise<Key | undefined> {
    if (this.#keys.length === 0) await this.pause(ms);
    if (this.#keys.length === 0 && this.#hasEnded) throw new EndOfInput();
    return this.#keys.shift();
  }

  /** Raw mode turns the terminal's own keys off, so they are served here, ahead of the queue. */
  readonly #receive = (key?: Key): void => {
    const name = nameOf(key);
    if (!key) this.#hasEnded = true;
    else if (name === "ctrl-c") exitOn("SIGINT");
    else if (name === "ctrl-\\") exitOn("SIGQUIT");
    else if (name === "ctrl-z") this.#suspend();
    else if (name === "ctrl-l") this.#redraw();
    else if (this.#keys.length < MOST_TYPED_AHEAD) this.#keys.push(key);
    if (this.#keys.length > 0 || this.#hasEnded) this.#wake?.();
  };

  readonly #redraw = (): void => {
    this.#canvas.invalidate();
    this.#draw();
    this.#receive({ type: "key", name: "resize" });
  };

  #suspend(): void {
    if (process.platform === "win32") return;
    this.#release();
    // To the whole process group, as the terminal would. It returns when the shell resumes us.
    process.kill(0, "SIGTSTP");
    this.#open();
    this.#redraw();
  }

  #open(): void {
    this.#stopReading = readKeys(this.#receive);
    this.#canvas.enter();
    process.stdout.on("resize", this.#redraw);
  }

  #release(): void {
    const stopReading = this.#stopReading;
    if (!stopReading) return;
    this.#stopReading = undefined;
    process.stdout.off("resize", this.#redraw);
    this.#canvas.leave();
    stopReading();
  }

  #draw(): void {
    if (!this.#page || !this.#stopReading) return;
    const footer = { notice: this.#notice, input: this.#input };
    this.#frame = compose(this.#page, footer, this.#canvas.size);
    this.#canvas.draw(this.#frame.lines, this.#frame.caret);
  }
}

/** The line after the key, or nothing if the key does not edit it. */
function edit(typed: string, key: Key): string | undefined {
  if (key.type === "text") return typed.length < LONGEST_ANSWER ? typed + key.text : typed;
  if (typed === "") return undefined;
  const name = nameOf(key);
  if (name === "backspace") return typed.replace(/\P{M}?\p{M}*$/u, "");
  if (name === "ctrl-w") return typed.replace(/\S*\s*$/, "");
  return name === "ctrl-u" || name === "escape" ? "" : undefined;
}
