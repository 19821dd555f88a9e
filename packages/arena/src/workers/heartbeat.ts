import { PROGRESS } from "@games/system";

// The counters that follow that of progress.
const RUNNER = 1;
const GAME = 2;
const STEP = 3;

// Whose code is running, if not a seat's bot: the game's own, or none while a process has its turn.
export const GAME_CODE = -1;
export const PROCESS = -2;

/**
 * Memory that a worker writes and the main thread reads. It tells whose code is running, even when
 * that code never returns or takes the worker down with it.
 */
export class Heartbeat {
  readonly #slots: Int32Array;

  constructor(counters: Int32Array) {
    this.#slots = counters;
  }

  /** The game is counted within its batch. */
  read(): { runner: number; game: number; step: number } {
    const at = (slot: number): number => Atomics.load(this.#slots, slot);
    return { runner: at(RUNNER), game: at(GAME), step: at(STEP) };
  }

  startGame(index: number): void {
    Atomics.store(this.#slots, GAME, index);
  }

  /** Plain writes, as this runs twice a move and is read only once it has stood still for a while. */
  beat(runner: number, step = 0): void {
    const slots = this.#slots;
    slots[PROGRESS] = (slots[PROGRESS] as number) + 1;
    slots[RUNNER] = runner;
    slots[STEP] = step;
  }
}
