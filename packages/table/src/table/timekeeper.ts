import type { Seat } from "@games/core";
import type { TimeControl } from "../types";
import { Clock } from "./clock";

/** A table's time: the latest moment, pauses, the beat, the seats' clocks, and the step's time limit. */
export class Timekeeper {
  readonly clock: Clock | undefined;
  /** The time of the latest entry, once there has been one. */
  now: number | undefined;
  isPaused = false;
  /** When the countdown of the last `resume` ends. */
  startsAt: number | null = null;
  /** When the next tick or round of chance is due. The first is due at once. */
  nextBeat = 0;
  /** The time left to answer in this step. Like a clock, it runs only while the table does. */
  #limit: number | null = null;
  /** Since when that has been running, or `null` while it stands. */
  #since: number | null = null;

  constructor(control: Required<TimeControl> | undefined, seats: number) {
    this.clock = control && new Clock(control, seats);
  }

  get hasLimit(): boolean {
    return this.#limit !== null;
  }

  /** When the step's time is up. */
  get endsAt(): number | null {
    return this.#limit === null || this.#since === null ? null : this.#since + this.#limit;
  }

  /** When a flag next falls, or the step's time is up. */
  get nextExpiry(): number | null {
    const due = Math.min(this.clock?.nextFlag?.at ?? Infinity, this.endsAt ?? Infinity);
    return due === Infinity ? null : due;
  }

  /** Stands at a new step's limit. */
  resetLimit(within: number | null): void {
    this.#limit = within;
    this.#since = null;
  }

  /** Charges those who were thinking, of whom one may have `acted`, and times those who are now. */
  settle(now: number, acted: Seat | undefined, thinking: readonly Seat[], step: number): void {
    const from = Math.max(now, this.startsAt ?? 0);
    this.clock?.stop(now, acted);
    this.clock?.start(thinking, from, step);
    if (this.#limit === null) return;
    this.#limit = Math.max(0, this.#limit - Math.max(0, now - (this.#since ?? now)));
    this.#since = this.isPaused ? null : from;
  }

  pause(): void {
    this.isPaused = true;
    this.startsAt = null;
  }

  resume(now: number, countdown: number, interval: number): void {
    this.isPaused = false;
    this.startsAt = countdown > 0 ? now + countdown : null;
    this.nextBeat = now + (countdown || interval);
  }

  /** Counts the next beat from now. */
  restartBeat(now: number, interval: number): void {
    this.nextBeat = Math.max(now + interval, this.startsAt ?? 0);
  }

  /** Counting from the last beat keeps the rate. After a stall, the game waits and does not rush. */
  keepBeat(now: number, interval: number): void {
    const isLate = now - this.nextBeat > interval / 2;
    this.nextBeat = (isLate ? now : this.nextBeat) + interval;
  }
}
