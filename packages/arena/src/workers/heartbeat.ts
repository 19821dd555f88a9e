// A thread's counters, which its worker writes and the main thread reads. They tell whose code is
// running, even when that code never returns or takes the worker down with it.
import { PROGRESS } from "@games/system";

/** The counter of whose code is running: a seat's bot, {@link GAME_CODE} or {@link PROCESS}. */
export const RUNNER = 1;
/** The counter of the game, within its batch. */
export const GAME = 2;
export const STEP = 3;

export const GAME_CODE = -1;
/** No code of the thread's is running, as a bot's process has its turn. */
export const PROCESS = -2;

/** Plain writes, as this runs twice a move and is read only once it has stood still for a while. */
export function beat(counters: Int32Array, runner: number, step = 0): void {
  counters[PROGRESS] = (counters[PROGRESS] as number) + 1;
  counters[RUNNER] = runner;
  counters[STEP] = step;
}
