import type { OutputListener } from "../bots/limit-output";
import { ContestError } from "../errors";
import type { Entrant } from "../schedule/entrants";
import type { Assignment, Breakdown, GameFacts, Job, Played } from "./job";
import { Lane, Lost } from "./lane";

const LARGEST_BATCH = 128;
/** How far play may run ahead of a slow game, whose result the later ones wait for. */
const MOST_WAITING = 2048;

/** A game between being handed out and being counted. */
interface Slot {
  assignment: Assignment;
  isTaken: boolean;
  played?: Played;
}

/** Plays a contest's games on several lanes, and hands them back in the order that they came in. */
export class Pool {
  readonly #job: Job;
  readonly #lanes: readonly Lane[];
  #isClosed = false;

  /** A lane starts its thread with its first task. */
  constructor(job: Job, workers: number, onOutput: OutputListener) {
    this.#job = job;
    this.#lanes = Array.from({ length: workers }, () => new Lane(job, onOutput));
  }

  /** Loads the game, and checks its options and the names of its bots. */
  load(): Promise<GameFacts> {
    return (this.#lanes[0] as Lane).run("load").catch((error: unknown) => {
      if (!(error instanceof Lost)) throw error;
      throw new ContestError(`Cannot load ${this.#job.game}: it ${error.message}.`);
    });
  }

  /** Starts each of the bots, and tells by name which of them could not. */
  async check(entrants: readonly Entrant[]): Promise<Map<string, Breakdown>> {
    const broken = new Map<string, Breakdown>();
    const waiting = entrants.values();
    const work = async (lane: Lane): Promise<void> => {
      for (const entrant of waiting) {
        if (this.#isClosed) return;
        const breakdown = await lane.run("check", entrant).catch((error: unknown) => {
          throw this.#blameGame(error);
        });
        if (breakdown) broken.set(entrant.name, breakdown);
      }
    };
    await Promise.all(this.#lanes.map(work));
    return broken;
  }

  /** Plays the games until they run out, or `count` returns `false`. */
  async play(assignments: Iterator<Assignment>, count: (game: Played) => boolean): Promise<void> {
    const slots: Slot[] = [];
    const idle: (() => void)[] = [];
    let isOver = false;

    const take = (most: number): Slot[] => {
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
    };
    const work = async (lane: Lane): Promise<void> => {
      for (let size = 1; !isOver && !this.#isClosed; ) {
        const batch = take(size);
        if (slots.length === 0) return;
        if (batch.length === 0) {
          await new Promise<void>((wake) => idle.push(wake));
          continue;
        }
        const played = await this.#playBatch(lane, batch);
        size = Math.min(LARGEST_BATCH, Math.max(1, played === batch.length ? 2 * played : played));
        while (!isOver && !this.#isClosed && slots[0]?.played) {
          isOver = !count(slots.shift()?.played as Played);
        }
        for (const wake of idle.splice(0)) wake();
      }
    };
    await Promise.all(this.#lanes.map(work));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#lanes.map((lane) => lane.close()));
  }

  /** Fills the slots that the lane gets through, frees the others, and returns how many it filled. */
  async #playBatch(lane: Lane, batch: readonly Slot[]): Promise<number> {
    let games: Played[] = [];
    try {
      games = await lane.run(
        "play",
        batch.map(({ assignment }) => assignment),
      );
    } catch (error) {
      if (!(error instanceof Lost) || typeof error.runner !== "number")
        throw this.#blameGame(error);
      // The game is played again up to that move, which its bot then forfeits.
      const slot = batch[error.game] as Slot;
      const ruling = { seat: error.runner, step: error.step, reason: error.message, output: "" };
      slot.assignment = { ...slot.assignment, rulings: [...slot.assignment.rulings, ruling] };
    }
    for (const [index, slot] of batch.entries()) {
      slot.played = games[index];
      slot.isTaken = index < games.length;
    }
    return games.length;
  }

  #blameGame(error: unknown): unknown {
    if (!(error instanceof Lost)) return error;
    return new ContestError(`${this.#job.game} failed: its own code ${error.message}.`);
  }
}
