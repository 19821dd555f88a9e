import { Worker } from "node:worker_threads";
import { GameError } from "@games/core";
import { HEAP_MB } from "../bots/commands";
import type { OutputListener } from "../bots/limit-output";
import { workerScript } from "../entries";
import { ContestError } from "../errors";
import { Stopwatch, TICK } from "../stopwatch";
import { Heartbeat } from "./heartbeat";
import type { Job, Reply, Request, Runner, Tasks } from "./job";

/** How long the game may take to load, and its own code over one step. */
const STALL_MS = 10_000;

/** A thread that was lost: why, and where it was. */
export class ThreadLost extends Error {
  readonly runner: Runner;
  /** Which game of its batch. */
  readonly game: number;
  readonly step: number;

  constructor(cause: string, { runner, game, step }: Heartbeat) {
    super(cause);
    this.runner = runner;
    this.game = game;
    this.step = step;
  }
}

interface Thread {
  readonly worker: Worker;
  readonly heartbeat: Heartbeat;
}

/** A thread that does one task at a time. One that hangs or dies is replaced for the next task. */
export class WorkerThread {
  readonly #job: Job;
  readonly #onOutput: OutputListener;
  #thread: Thread | null = null;
  #pending: { resolve(value: unknown): void; reject(error: Error): void } | null = null;

  constructor(job: Job, onOutput: OutputListener) {
    this.#job = job;
    this.#onOutput = onOutput;
  }

  /** Rejects with {@link ThreadLost} if the thread is lost. */
  async run<Task extends keyof Tasks>(
    task: Task,
    argument?: Parameters<Tasks[Task]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    this.#thread ??= this.#start();
    const thread = this.#thread;
    thread.heartbeat.beat("game");
    const watch = this.#watch(thread);
    try {
      return (await new Promise((resolve, reject) => {
        this.#pending = { resolve, reject };
        thread.worker.postMessage({ task, argument } satisfies Request);
      })) as Awaited<ReturnType<Tasks[Task]>>;
    } finally {
      this.#pending = null;
      clearInterval(watch);
    }
  }

  /** An idle thread lets its bots leave first. A busy one is cut short, and its bots are killed. */
  async close(): Promise<void> {
    if (this.#thread && !this.#pending) await this.run("close").catch(() => {});
    if (this.#thread) this.#lose(this.#thread, "was stopped");
  }

  #start(): Thread {
    const heartbeat = new Heartbeat();
    const worker = new Worker(workerScript(), {
      workerData: { job: this.#job, heartbeat: heartbeat.buffer },
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      // Node refuses this flag for a worker's file, and a caller that came by --eval may have it.
      ...(process.execArgv.some((flag) => flag.startsWith("--input-type")) && { execArgv: [] }),
    });
    const thread = { worker, heartbeat };
    worker.on("message", (reply: Reply) => {
      if (thread === this.#thread) this.#receive(reply);
    });
    worker.on("error", (error: NodeJS.ErrnoException) => {
      const isFull = error?.code === "ERR_WORKER_OUT_OF_MEMORY";
      this.#lose(thread, isFull ? "ran out of memory" : `crashed: ${error?.message ?? error}`);
    });
    worker.on("exit", (status) => this.#lose(thread, `exited with status ${status}`));
    return thread;
  }

  #receive(reply: Reply): void {
    if (reply.type === "output") this.#onOutput(reply.name, reply.text);
    else if (reply.type === "done") this.#pending?.resolve(reply.value);
    else if (reply.isWrongSetting) {
      this.#pending?.reject(new GameError("bad-options", reply.message));
    } else this.#pending?.reject(new ContestError(reply.message));
  }

  #lose(thread: Thread, cause: string): void {
    if (thread !== this.#thread) return;
    this.#thread = null;
    this.#pending?.reject(new ThreadLost(cause, thread.heartbeat));
    thread.worker.unref();
    void thread.worker.terminate();
  }

  #watch(thread: Thread): NodeJS.Timeout {
    const { heartbeat } = thread;
    const { moveTime, startTime } = this.#job;
    // A process that left after its last game is asked, started, seated and asked again.
    const longestProcessTurn = startTime + 3 * moveTime;
    let beats = heartbeat.beats;
    let stopwatch = new Stopwatch();
    return setInterval(() => {
      const { runner } = heartbeat;
      const elapsed = stopwatch.read();
      if (heartbeat.beats !== beats) {
        beats = heartbeat.beats;
        stopwatch = new Stopwatch();
      } else if (typeof runner === "number") {
        if (elapsed > moveTime) this.#lose(thread, `overran ${moveTime} ms`);
      } else if (elapsed > STALL_MS + (runner === "game" ? 0 : longestProcessTurn)) {
        // The worker times a process itself, so only the game's code can have held it this long.
        this.#lose(thread, `took over ${STALL_MS / 1000} s`);
      }
    }, TICK);
  }
}
