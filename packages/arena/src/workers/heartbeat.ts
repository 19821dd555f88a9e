import { PROGRESS } from "@games/system";
import type { Runner } from "./job";

// The counters that follow that of progress.
const RUNNER = 1;
const GAME = 2;
const STEP = 3;

// The runners that are not seats, as numbers.
const GAME_CODE = -1;
const PROCESS = -2;

/**
 * Memory that a worker writes and the main thread reads. It tells whose code is running, even when
 * that code never returns or takes the worker down with it.
 */
export class Heartbeat {
  readonly #slots: Int32Array;

  constructor(counters: Int32Array) {
    this.#slots = counters;
  }

  get runner(): Runner {
    const runner = Atomics.load(this.#slots, RUNNER);
    return runner === GAME_CODE ? "game" : runner === PROCESS ? "process" : runner;
  }

  /** Which game of its batch the worker is playing. */
  get game(): number {
    return Atomics.load(this.#slots, GAME);
  }

  set game(index: number) {
    Atomics.store(this.#slots, GAME, index);
  }

  get step(): number {
    return Atomics.load(this.#slots, STEP);
  }

  /** Plain writes, as this runs twice a move and is read only once it has stood still for a while. */
  beat(runner: Runner, step = 0): void {
    const slots = this.#slots;
    slots[PROGRESS] = (slots[PROGRESS] as number) + 1;
    slots[RUNNER] = runner === "game" ? GAME_CODE : runner === "process" ? PROCESS : runner;
    slots[STEP] = step;
  }
}
