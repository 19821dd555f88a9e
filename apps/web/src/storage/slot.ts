import { InputReader } from "@games/core";

/** Why a slot cannot be used. */
export interface SlotProblem {
  readonly kind: "blocked" | "full" | "damaged" | "newer";
  /** What the slot holds, when that is the trouble. */
  readonly text?: string;
  /** The reader's own words on it. */
  readonly detail?: string;
}

/** What a slot needs to know. */
interface SlotSetup<Value> {
  readonly key: string;
  /** The newest format that `parse` reads, with all before it. By default 1. */
  readonly format?: number;
  /** Turns stored JSON into a value, or throws. */
  parse(data: unknown): Value;
  /** Told when a problem begins, changes or (with `null`) ends. */
  onProblem(problem: SlotProblem | null): void;
  /** A function, because a browser that blocks storage throws as soon as it is named. */
  storage?(): Pick<Storage, "getItem" | "setItem" | "removeItem">;
}

/**
 * One key of `localStorage`, holding `{ "format": 1, "data": … }`. It never throws, and never
 * writes over what it has not read and understood.
 */
export class Slot<Value> {
  readonly key: string;
  readonly #setup: SlotSetup<Value>;
  /** The text that this slot last read or wrote. */
  #known: string | null = null;
  #problem: SlotProblem | null = null;

  constructor(setup: SlotSetup<Value>) {
    this.key = setup.key;
    this.#setup = setup;
  }

  /** The stored value, or `undefined` if there is none or it cannot be read. */
  read(): Value | undefined {
    const text = this.#load();
    this.#known = text;
    if (text === null) return undefined;
    try {
      const stored: unknown = JSON.parse(text);
      const { format: newest = 1 } = this.#setup;
      if (isNewer(stored, newest)) {
        this.#report({ kind: "newer", text });
        return undefined;
      }
      const { format, data } = new InputReader(stored, "It").fields(["format", "data"]);
      format.integer(1, newest);
      const value = this.#setup.parse(data.value);
      this.#report(null);
      return value;
    } catch (error) {
      const detail = error instanceof SyntaxError ? "It is not JSON." : (error as Error).message;
      this.#report({ kind: "damaged", text, detail });
      return undefined;
    }
  }

  /** Whether another tab has written here since this slot last read or wrote. */
  get isStale(): boolean {
    const text = this.#load();
    return text !== null && text !== this.#known;
  }

  /** Stores `data` if that loses nothing, and says whether it did. */
  write(data: unknown, format = 1): boolean {
    if (this.isStale || this.#problem?.text !== undefined) return false;
    const text = JSON.stringify({ format, data });
    try {
      this.#storage().setItem(this.key, text);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#report({ kind: isFull ? "full" : "blocked" });
      return false;
    }
    this.#known = text;
    this.#report(null);
    return true;
  }

  /** Gives up what cannot be read, so that the slot can be used again. */
  discard(): void {
    if (!this.isStale) this.#storage().removeItem(this.key);
    this.#report(null);
    this.read();
  }

  #storage(): ReturnType<NonNullable<SlotSetup<Value>["storage"]>> {
    return this.#setup.storage?.() ?? localStorage;
  }

  #load(): string | null {
    try {
      const text = this.#storage().getItem(this.key);
      if (text === null && this.#problem?.text !== undefined) this.#report(null);
      return text;
    } catch {
      this.#report({ kind: "blocked" });
      return null;
    }
  }

  #report(problem: SlotProblem | null): void {
    const isNews = problem?.kind !== this.#problem?.kind || problem?.text !== this.#problem?.text;
    this.#problem = problem;
    if (isNews) this.#setup.onProblem(problem);
  }
}

function isNewer(stored: unknown, newest: number): boolean {
  if (typeof stored !== "object" || stored === null || !("format" in stored)) return false;
  return typeof stored.format === "number" && stored.format > newest;
}
