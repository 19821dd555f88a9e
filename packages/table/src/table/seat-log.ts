import type { GameTypes, Ruleset, Seat } from "@games/core";
import type { LogEntry } from "../types";
import { frozenCopy } from "./frozen-copy";

/** One seat's log. It is brought up to date only when read, as most tables have few readers. */
export class SeatLog<T extends GameTypes> {
  readonly #rules: Ruleset<T>;
  readonly #seat: Seat | null;
  readonly #entries: LogEntry<T>[] = [];
  /** A copy of the entries, as observations hold it. V8 copies a frozen list far more slowly. */
  #heard: readonly LogEntry<T>[] = Object.freeze([]);
  /** How many entries of the whole log have been filtered. */
  #read = 0;

  constructor(rules: Ruleset<T>, seat: Seat | null) {
    this.#rules = rules;
    this.#seat = seat;
  }

  /** What the seat has heard of the whole log, as a list that changes with it. */
  live(whole: readonly LogEntry<T>[]): readonly LogEntry<T>[] {
    for (; this.#read < whole.length; this.#read++) this.#hear(whole[this.#read] as LogEntry<T>);
    return this.#entries;
  }

  /** A copy of that, which stays as it is. */
  copy(): readonly LogEntry<T>[] {
    // Staying the same object, the log does not betray an event that the seat may not hear.
    if (this.#entries.length > this.#heard.length) this.#publish();
    return this.#heard;
  }

  /** Forgets all after `step`, when the whole log has been cut to `length`. */
  rewind(step: number, length: number): void {
    this.#read = Math.min(this.#read, length);
    while ((this.#entries.at(-1)?.step ?? 0) > step) this.#entries.pop();
    if (this.#entries.length < this.#heard.length) this.#publish();
  }

  #publish(): void {
    this.#heard = Object.freeze(this.#entries.slice());
  }

  #hear(entry: LogEntry<T>): void {
    if (!this.#rules.eventFor) return void this.#entries.push(entry);
    const events = entry.events.flatMap((event) => this.#rules.eventFor?.(event, this.#seat) ?? []);
    if (events.length > 0) this.#entries.push(frozenCopy({ step: entry.step, events }));
  }
}
