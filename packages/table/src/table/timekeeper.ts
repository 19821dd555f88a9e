import type { Seat } from "@games/core";
import type { Clocks, TimeControl } from "../types";
import { Clock } from "./clock";
import { StepLimit } from "./step-limit";

/** A table's time: the latest moment, pauses, the beat, the seats' clocks, and the step's time limit. */
export class Timekeeper {
  readonly clock: Clock | undefined;
  readonly limit = new StepLimit();
  #now: number | undefined;
  #isPaused = false;
  #startsAt: number | null = null;
  /** When the next tick or round of chance is due. The first is due at once. */
  #nextBeat = 0;

  constructor(control: Required<TimeControl> | undefined, seats: number) {
    this.clock = control && new Clock(control, seats);
  }

  get hasStarted(): boolean {
    return this.#now !== undefined;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get startsAt(): number | null {
    return this.#startsAt;
  }

  get nextBeat(): number {
    return this.#nextBeat;
  }

  get nextFlag(): { seat: Seat; at: number } | null {
    return this.clock?.nextFlag ?? null;
  }

  /** When a flag next falls, or the step's time is up. */
  get nextExpiry(): number | null {
    const due = Math.min(this.nextFlag?.at ?? Infinity, this.limit.endsAt ?? Infinity);
    return due === Infinity ? null : due;
  }

  get clocks(): Clocks | null {
    return this.clock?.read() ?? null;
  }

  /** An entry's time. It never runs backward, though two servers' clocks may disagree. */
  timeOf(at: number): number {
    return Math.max(at, this.#now ?? 0);
  }

  advance(now: number): void {
    this.#now = now;
  }

  /** Charges those who were thinking, of whom one may have `acted`, and times those who are now. */
  settle(now: number, acted: Seat | undefined, thinking: readonly Seat[], step: number): void {
    const from = Math.max(now, this.#startsAt ?? 0);
    this.clock?.stop(now, acted);
    this.clock?.start(thinking, from, step);
    this.limit.settle(now, this.#isPaused ? null : from);
  }

  pause(): void {
    this.#isPaused = true;
    this.#startsAt = null;
  }

  resume(now: number, countdown: number, interval: number): void {
    this.#isPaused = false;
    this.#startsAt = countdown > 0 ? now + countdown : null;
    this.#nextBeat = now + (countdown || interval);
  }

  /** Counts the next beat from now. */
  restartBeat(now: number, interval: number): void {
    this.#nextBeat = Math.max(now + interval, this.#startsAt ?? 0);
  }

  /** Counting from the last beat keeps the rate. After a stall, the game waits and does not rush. */
  keepBeat(now: number, interval: number): void {
    const isLate = now - this.#nextBeat > interval / 2;
    this.#nextBeat = (isLate ? now : this.#nextBeat) + interval;
  }
}
