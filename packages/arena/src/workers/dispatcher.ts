import { Interrupted, ThreadPool } from "@games/system";
import type { OutputListener } from "../bots/limit-output";
import type { Assignment, Job, PlayedGame } from "./job";
import { WorkerThread } from "./worker-thread";

const LARGEST_BATCH = 128;
/** How far play may run ahead of a slow game, whose result the later ones wait for. */
const MOST_WAITING = 2048;

/** A game between being handed out and being counted. */
interface Slot {
  readonly assignment: Assignment;
  isTaken: boolean;
  played?: PlayedGame;
}

/** Plays a contest's games on several threads, and hands them back in the order that they came in. */
export class Dispatcher {
  readonly #workers: number;
  readonly #pool: ThreadPool<WorkerThread>;
  #isClosed = false;

  constructor(job: Job, workers: number, onOutput: OutputListener) {
    this.#workers = workers;
    this.#pool = new ThreadPool(workers, () => {
      if (this.#isClosed) throw new Interrupted();
      return new WorkerThread(job, onOutput);
    });
  }

  /** Runs a task in the next thread that is free. */
  readonly run: WorkerThread["run"] = (task, argument) =>
    this.#pool.run((thread) => thread.run(task, argument));

  /** Plays the games until they run out, or `count` returns `false`. */
  async play(
    assignments: Iterator<Assignment>,
    count: (game: PlayedGame) => boolean,
  ): Promise<void> {
    const slots: Slot[] = [];
    const idle: (() => void)[] = [];
    let isOver = false;

    const work = async (): Promise<void> => {
      for (let size = 1; !isOver && !this.#isClosed; ) {
        const batch = takeBatch(slots, assignments, size);
        if (slots.length === 0) return;
        if (batch.length === 0) {
          // The other threads have all that is left, but may yet give some back.
          await new Promise<void>((wake) => idle.push(wake));
          continue;
        }
        const played = await this.#playBatch(batch);
        // A batch doubles while the thread gets through it in its time.
        size = Math.min(LARGEST_BATCH, Math.max(1, played === batch.length ? 2 * played : played));
        while (!isOver && !this.#isClosed && slots[0]?.played) {
          isOver = !count(slots.shift()?.played as PlayedGame);
        }
        for (const wake of idle.splice(0)) wake();
      }
    };
    await Promise.all(Array.from({ length: this.#workers }, work));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#pool.threads.map((thread) => thread.close()));
  }

  /** Fills the slots that a thread gets through, frees the others, and returns how many it filled. */
  async #playBatch(batch: readonly Slot[]): Promise<number> {
    const assignments = batch.map(({ assignment }) => assignment);
    const games = await this.run("play", assignments).catch((error: unknown) => {
      // If a bot took the thread down, its game is played again up to the move that it forfeits.
      if (error instanceof Interrupted) return [];
      throw error;
    });
    for (const [index, slot] of batch.entries()) {
      slot.played = games[index];
      slot.isTaken = index < games.length;
    }
    return games.length;
  }
}

/** Takes up to `most` games: first those that were given back, and then new ones, which join `slots`. */
function takeBatch(slots: Slot[], assignments: Iterator<Assignment>, most: number): Slot[] {
  const batch = slots.filter(({ isTaken }) => !isTaken).slice(0, most);
  while (batch.length < most && slots.length < MOST_WAITING) {
    const { done, value } = assignments.next();
    if (done) break;
    const slot = { assignment: value, isTaken: false };
    slots.push(slot);
    batch.push(slot);
  }
  for (const slot of batch) slot.isTaken = true;
  return batch;
}
