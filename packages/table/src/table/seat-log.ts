import type { GameTypes, Ruleset, Seat } from "@games/core";
import type { LogEntry } from "../types";
import { frozenCopy } from "./frozen-copy";

/** One seat's log. It is brought up to date only when read, as most tables have few readers. */
export class SeatLog<T extends GameTypes> {
  readonly #rules: Ruleset<T>;
  readonly #seat: Seat | null;
  /** Replaced, never changed, as observations hold it. */
  #heard: readonly LogEntry<T>[] = Object.freeze([]);
  /** How many entries of the whole log have been filtered. */
  #read = 0;

  constructor(rules: Ruleset<T>, seat: Seat | null) {
    this.#rules = rules;
    this.#seat = seat;
  }

  /** What the seat has heard of the whole log. */
  of(whole: readonly LogEntry<T>[]): readonly LogEntry<T>[] {
    if (this.#read === whole.length) return this.#heard;
    const news = whole.slice(this.#read).flatMap((entry) => this.#filter(entry));
    this.#read = whole.length;
    // Staying the same object, the log does not betray an event that the seat may not hear.
    if (news.length > 0) this.#heard = Object.freeze([...this.#heard, ...news]);
    return this.#heard;
  }

  /** Forgets all after `step`, when the whole log has been cut to `length`. */
  rewind(step: number, length: number): void {
    this.#read = Math.min(this.#read, length);
    if ((this.#heard.at(-1)?.step ?? 0) <= step) return;
    this.#heard = Object.freeze(this.#heard.filter((entry) => entry.step <= step));
  }

  #filter(entry: LogEntry<T>): LogEntry<T>[] {
    if (!this.#rules.eventFor) return [entry];
    const events = entry.events.flatMap((event) => this.#rules.eventFor?.(event, this.#seat) ?? []);
    return events.length > 0 ? [frozenCopy({ step: entry.step, events })] : [];
  }
}
