import { LARGEST_FILE } from "@games/common/json-file";
import type { Seat } from "@games/core";

const [BEATS, THINKER, MODULE, JOURNAL_LENGTH] = [0, 1, 2, 3];
const HEADER_BYTES = 16;
const NONE = -1;

/**
 * Memory that a worker writes and the main thread reads. It tells whose code is running, and what
 * has been played, even when that code never returns or takes the worker down with it.
 */
export class Heartbeat {
  readonly buffer: SharedArrayBuffer;
  readonly #header: Int32Array;
  readonly #journal: Buffer;

  constructor(buffer: SharedArrayBuffer) {
    this.buffer = buffer;
    this.#header = new Int32Array(buffer, 0, HEADER_BYTES / 4);
    this.#journal = Buffer.from(buffer, HEADER_BYTES);
  }

  /** Changes whenever the worker gets on. */
  get beats(): number {
    return Atomics.load(this.#header, BEATS);
  }

  /** The seat whose bot is running, if any. */
  get thinker(): Seat | null {
    return this.#read(THINKER);
  }

  set thinker(seat: Seat | null) {
    this.#write(THINKER, seat);
  }

  /** The module that is loading, if any: 0 is the game, and the bots follow. */
  get loading(): number | null {
    return this.#read(MODULE);
  }

  set loading(index: number | null) {
    this.#write(MODULE, index);
  }

  reset(): void {
    this.thinker = null;
    this.loading = null;
    Atomics.store(this.#header, JOURNAL_LENGTH, 0);
  }

  /** Keeps a step. One past the room of a record's file is dropped: that file would not open. */
  note(actions: readonly string[]): void {
    const length = Atomics.load(this.#header, JOURNAL_LENGTH);
    const line = `${JSON.stringify(actions)}\n`;
    const written = this.#journal.write(line, length);
    Atomics.store(this.#header, JOURNAL_LENGTH, length + written);
  }

  steps(): string[][] {
    const text = this.#journal.toString("utf8", 0, Atomics.load(this.#header, JOURNAL_LENGTH));
    const wholeLines = text.split("\n").slice(0, -1);
    return wholeLines.map((line) => JSON.parse(line));
  }

  #read(slot: number): number | null {
    const value = Atomics.load(this.#header, slot);
    return value === NONE ? null : value;
  }

  #write(slot: number, value: number | null): void {
    Atomics.add(this.#header, BEATS, 1);
    Atomics.store(this.#header, slot, value ?? NONE);
  }
}

export function createHeartbeat(keepsSteps: boolean): Heartbeat {
  return new Heartbeat(new SharedArrayBuffer(HEADER_BYTES + (keepsSteps ? LARGEST_FILE : 0)));
}
