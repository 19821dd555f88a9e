import { InputReader } from "@games/core";
import { download } from "../records/download";
import { dismiss, notify } from "../ui/notices";

const PREFIX = "games:";
const BLOCKED =
  "This browser blocks storage, so nothing is kept when you leave. You can still play, and download a game to keep it.";
const KEPT = "It is kept as it is, and nothing is saved in its place until you discard it.";

/**
 * One key of `localStorage`, holding `{ "format": 1, "data": … }`. It never throws, but tells the
 * player of its problems, and never writes over what it has not read and understood.
 */
export class Slot<Value> {
  readonly key: string;
  readonly #what: string;
  readonly #parse: (data: unknown) => Value;
  readonly #format: number;
  /** The text that this slot last read or wrote. */
  #known: string | null = null;
  #problem: string | undefined;
  /** What the slot holds, while that is the problem. */
  #unreadable: string | undefined;

  /**
   * @param what - What it holds, to follow "your": "theme".
   * @param parse - Turns stored JSON into a value, or throws.
   * @param format - The format that is written. `parse` reads it, and all before it.
   */
  constructor(name: string, what: string, parse: (data: unknown) => Value, format = 1) {
    this.key = PREFIX + name;
    this.#what = what;
    this.#parse = parse;
    this.#format = format;
  }

  /** The stored value, or `undefined` if there is none or it cannot be read. */
  read(): Value | undefined {
    const text = this.#load();
    this.#known = text;
    if (text === null) return undefined;
    let trouble = "comes from a newer version of this site.";
    try {
      const stored = JSON.parse(text) as { format?: unknown } | null;
      if (typeof stored?.format !== "number" || stored.format <= this.#format) {
        const { format, data } = new InputReader(stored, "It").fields(["format", "data"]);
        format.integer(1, this.#format);
        const value = this.#parse(data.value);
        this.#report();
        return value;
      }
    } catch (error) {
      const detail = error instanceof SyntaxError ? "It is not JSON." : (error as Error).message;
      trouble = `cannot be read. ${detail}`;
    }
    this.#report(`Your saved ${this.#what} ${trouble} ${KEPT}`, text);
    return undefined;
  }

  /** Whether another tab has written here since this slot last read or wrote. */
  get isStale(): boolean {
    const text = this.#load();
    return text !== null && text !== this.#known;
  }

  /** Stores `data` if that loses nothing, and says whether it did. */
  write(data: unknown): boolean {
    if (this.isStale || this.#unreadable !== undefined) return false;
    const text = JSON.stringify({ format: this.#format, data });
    try {
      localStorage.setItem(this.key, text);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const full = `This browser's storage is full, so your ${this.#what} could not be saved. What was saved before is kept.`;
      this.#report(isFull ? full : BLOCKED);
      return false;
    }
    this.#known = text;
    this.#report();
    return true;
  }

  /** Gives up what cannot be read, so that the slot can be used again. */
  discard(): void {
    if (!this.isStale) localStorage.removeItem(this.key);
    this.#report();
    this.read();
  }

  #load(): string | null {
    try {
      const text = localStorage.getItem(this.key);
      if (text === null && this.#unreadable !== undefined) this.#report();
      return text;
    } catch {
      this.#report(BLOCKED);
      return null;
    }
  }

  /** Shows a problem when it begins or changes. Without one, it takes the last one down. */
  #report(text?: string, unreadable?: string): void {
    if (text === this.#problem && unreadable === this.#unreadable) return;
    this.#problem = text;
    this.#unreadable = unreadable;
    const name = `${this.key.slice(PREFIX.length)}-stored.json`;
    const rescues = [
      { label: "Download it", onClick: () => download(name, unreadable ?? "") },
      { label: "Discard it", onClick: () => this.discard() },
    ];
    // A browser blocks all keys or none, so that is said once.
    const topic = text === BLOCKED ? "storage" : this.key;
    if (text) notify({ topic, text, actions: unreadable === undefined ? [] : rescues });
    else dismiss(topic);
  }
}
