import type { ArenaGame, GameRecord, GameTypes, Pairing, Seat } from "@games/core";
import { Piscina } from "piscina";
import { Failure, WrongCall } from "../errors";
import { createHeartbeat, type Heartbeat } from "./heartbeat";
import type { Job, Played, Reply } from "./job";

/** How long a module may take to load, and a game's own code over one step. */
const STALL_SECONDS = 10;
const WATCH_EVERY_MS = 25;
/** A bot that hoards memory ends its thread, and not the machine. */
const HEAP_MB = 2048;

/** A thread that was lost, and why. */
interface Lost {
  readonly type: "lost";
  readonly cause: string;
}

/** Plays a job's games on worker threads, and stops a thread whose bot does not come back. */
export class Pool {
  readonly #job: Job;
  readonly #workers: number;
  readonly #threads: Piscina;

  constructor(job: Job, workers: number) {
    this.#job = job;
    this.#workers = workers;
    this.#threads = new Piscina({
      filename: new URL("arena-worker.js", import.meta.url).href,
      workerData: job,
      minThreads: workers,
      maxThreads: workers,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    // A thread that dies between games is replaced, and has harmed nothing.
    this.#threads.on("error", () => {});
  }

  /** Loads every module and checks the options. Returns the record of a game not yet begun. */
  async prepare(): Promise<GameRecord<GameTypes>> {
    const heartbeat = createHeartbeat(false);
    const reply = await this.#run(null, heartbeat);
    if (reply.type === "ready") return reply.blank;
    throw this.#failure(reply, heartbeat);
  }

  /** Plays all the pairings, taking the next only when a thread is free. */
  async playAll(
    pairings: IterableIterator<Pairing>,
    blank: GameRecord<GameTypes>,
    onPlayed: (played: Played) => void,
  ): Promise<void> {
    const lane = async (): Promise<void> => {
      const heartbeat = createHeartbeat(this.#job.keepsRecords);
      for (const pairing of pairings) onPlayed(await this.#play(pairing, heartbeat, blank));
    };
    await Promise.all(Array.from({ length: this.#workers }, lane));
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }

  async #play(
    pairing: Pairing,
    heartbeat: Heartbeat,
    blank: GameRecord<GameTypes>,
  ): Promise<Played> {
    let reply = await this.#run(pairing, heartbeat);
    // With no bot to blame, it may be an earlier game's leftover, which a fresh thread is rid of.
    if (reply.type === "lost" && heartbeat.thinker === null) {
      reply = await this.#run(pairing, heartbeat);
    }
    if (reply.type === "played") return reply;
    const seat = heartbeat.thinker;
    if (reply.type !== "lost" || seat === null) throw this.#failure(reply, heartbeat);
    const game = forfeited(pairing, seat, reply.cause);
    if (!this.#job.keepsRecords) return { game };
    const record = { ...blank, seed: pairing.seed, steps: heartbeat.steps(), end: game.outcome };
    return { game, record };
  }

  async #run(pairing: Pairing | null, heartbeat: Heartbeat): Promise<Reply | Lost> {
    heartbeat.reset();
    const overrun = new AbortController();
    const watch = this.#watch(heartbeat, overrun);
    try {
      const task = { pairing, heartbeat: heartbeat.buffer };
      return await this.#threads.run(task, { signal: overrun.signal });
    } catch (error) {
      return { type: "lost", cause: overrun.signal.reason ?? describeDeath(error) };
    } finally {
      clearInterval(watch);
    }
  }

  #watch(heartbeat: Heartbeat, overrun: AbortController): NodeJS.Timeout {
    const { moveTime } = this.#job;
    let beats = heartbeat.beats;
    let since = performance.now();
    return setInterval(() => {
      const isBot = heartbeat.thinker !== null;
      if (heartbeat.beats !== beats) {
        beats = heartbeat.beats;
        since = performance.now();
      } else if (performance.now() - since > (isBot ? moveTime : STALL_SECONDS * 1000)) {
        overrun.abort(isBot ? `overran ${moveTime} ms` : `took over ${STALL_SECONDS} s`);
      }
    }, WATCH_EVERY_MS);
  }

  #failure(reply: Reply | Lost, { loading }: Heartbeat): Failure {
    if (reply.type === "failed")
      return new (reply.isWrongCall ? WrongCall : Failure)(reply.message);
    const { game, bots } = this.#job;
    const cause = reply.type === "lost" ? reply.cause : "gave no answer";
    if (loading === null) return new Failure(`${game.given} failed: its own code ${cause}.`);
    return new Failure(`Cannot load ${(bots[loading - 1]?.[1] ?? game).given}: it ${cause}.`);
  }
}

function forfeited(pairing: Pairing, seat: Seat, reason: string): ArenaGame {
  const outcome = { winner: 1 - seat, reason: "forfeit" };
  // The times of this game's moves went with the thread.
  return { ...pairing, outcome, forfeit: { seat, reason }, effort: [] };
}

function describeDeath(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ERR_WORKER_OUT_OF_MEMORY") return "ran out of memory";
  const status = /exited with code: (\d+)/.exec(message)?.[1];
  return status === undefined ? `crashed: ${message}` : `exited with status ${status}`;
}
