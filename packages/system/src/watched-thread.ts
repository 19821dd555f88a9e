import { Worker } from "node:worker_threads";
import { Stopwatch } from "./stopwatch";

/** The most heap that a user's code gets, in a thread or a process. */
export const HEAP_MB = 2048;
/** The first of a thread's counters, which its worker raises whenever it gets on. */
export const PROGRESS = 0;

/** The thread was stopped, through no fault of this job's. */
export class Interrupted extends Error {}

/** How a thread was lost: it overran its time limit, exited with a status, or threw. */
export type Loss = { limit: number } | { status: number } | { error: unknown };

/** A worker that runs a user's code. It is stopped if a job makes no progress for too long. */
export abstract class WatchedThread<Message = never> {
  isStopped = false;
  /** How many jobs it has yet to answer. */
  load = 0;
  /** In the worker's data too, so they tell where it is even when it is stuck or dead. */
  protected readonly counters = new Int32Array(new SharedArrayBuffer(16));
  protected readonly worker: Worker;
  /** Not a `Map`, whose outgrown tables keep answered jobs alive until V8's full collection. */
  #pending: Record<number, { resolve(value: never): void; reject(why: Error): void }> = {};
  readonly #watchdog: NodeJS.Timeout;
  readonly #stillness: Stopwatch;
  #lastId = 0;
  #progress = 0;

  /** @param tick - The milliseconds between two checks. */
  constructor(file: URL, data: object, tick: number) {
    this.worker = new Worker(file, {
      workerData: { ...data, counters: this.counters },
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      // A worker that runs a file cannot take the flags of `node --input-type=module --eval`.
      execArgv: process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined,
    })
      .on("message", (message) => this.isStopped || this.receive(message))
      .on("error", (error) => this.stop({ error }))
      .on("exit", (status) => this.stop({ status }));
    this.#stillness = new Stopwatch(tick);
    this.#watchdog = setInterval(() => this.#check(), tick);
  }

  /** Milliseconds since it last had a job. */
  get idleFor(): number {
    return this.load === 0 ? this.#stillness.read() : 0;
  }

  async stop(loss?: Loss): Promise<void> {
    this.isStopped = true;
    clearInterval(this.#watchdog);
    for (const [id, { reject }] of Object.entries(this.#pending)) {
      reject((loss && this.blame(Number(id), loss)) ?? new Interrupted());
    }
    [this.#pending, this.load] = [{}, 0];
    await this.worker.terminate();
  }

  protected abstract receive(message: Message): void;
  /** How long the code that is now running may go without progress. */
  protected abstract timeLimit(): number;
  /** The error for a job that the loss cut short, if it was at fault. */
  protected abstract blame(id: number, loss: Loss): Error | undefined;

  /** Has `send` post a job under a new id, and waits until that is settled. */
  protected request<Value>(send: (id: number) => void): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.isStopped) throw new Interrupted();
      // A counter holds 32 bits.
      this.#lastId = (this.#lastId % 2 ** 30) + 1;
      send(this.#lastId);
      if (this.load++ === 0) this.#stillness.restart();
      this.#pending[this.#lastId] = { resolve, reject };
    });
  }

  /** Answers a job, or with an `Error` fails it. */
  protected settle(id: number, result: unknown): void {
    const pending = this.#pending[id];
    delete this.#pending[id];
    if (pending) this.load--;
    if (this.load === 0) this.#stillness.restart();
    if (result instanceof Error) pending?.reject(result);
    else pending?.resolve(result as never);
  }

  #check(): void {
    // First, so that the time of one piece of code is never held against the limit of the next.
    const limit = this.timeLimit();
    const progress = Atomics.load(this.counters, PROGRESS);
    if (progress !== this.#progress) this.#stillness.restart();
    this.#progress = progress;
    if (this.#stillness.read() > limit && this.load > 0) this.stop({ limit });
  }
}
