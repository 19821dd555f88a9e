import { Worker } from "node:worker_threads";
import { Batcher } from "../batch";
import { fromRefusal, GameFailure, messageOf, type Refusal } from "../errors";
import { WORKER_FILE } from "../worker-file";
import {
  type Answer,
  CURRENT_JOB,
  type Job,
  type Jobs,
  PROGRESS,
  type Reply,
  type Runner,
  readReply,
  type WorkerData,
} from "./jobs";

const POST_SPACING = 8;
const CHECK_INTERVAL = 50;
/** For a module to load, and for whatever else it does outside a job. */
const LOAD_TIME = 30_000;
const HEAP_MEGABYTES = 2048;

/** The thread was stopped for another job's fault. */
export class Interrupted extends Error {}

/** The job took too long, or brought its thread down. */
export class Stalled extends GameFailure {}

interface Pending {
  resolve(value: never): void;
  reject(error: unknown): void;
}

/** A worker with a game in it. It is stopped if a job makes no progress for too long. */
export class Thread implements Runner {
  isStopped = false;
  readonly #worker: Worker;
  readonly #timeout: number;
  readonly #counters = new Int32Array(new SharedArrayBuffer(8));
  readonly #pending = new Map<number, Pending>();
  readonly #watchdog: NodeJS.Timeout;
  readonly #outbox = new Batcher<string>(POST_SPACING, (jobs) =>
    this.#worker.postMessage(`[${jobs.join()}]`),
  );
  #lastId = 0;
  #progress = 0;
  /** Counted in checks and not by the clock, so that a process which was frozen blames nobody. */
  #stillFor = 0;

  constructor(source: Omit<WorkerData, "counters">, timeout: number) {
    this.#timeout = timeout;
    this.#worker = new Worker(WORKER_FILE, {
      workerData: { ...source, counters: this.#counters },
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
      // A worker that runs a file cannot take the flags of `node --input-type=module --eval`.
      execArgv: process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined,
    });
    this.#worker.on("message", (batch: string) => this.#receive(batch.split("\n").map(readReply)));
    this.#worker.on("error", (error) => this.#fail(messageOf(error)));
    this.#worker.on("exit", () => this.#fail("It ended its thread."));
    this.#watchdog = setInterval(() => this.#check(), CHECK_INTERVAL);
  }

  /** How many jobs it has yet to answer. */
  get load(): number {
    return this.#pending.size;
  }

  /** Milliseconds since it last had a job. */
  get idleFor(): number {
    return this.load === 0 ? this.#stillFor : 0;
  }

  run<Name extends keyof Jobs>(name: Name, job: Job<Name>): Answer<Name> {
    return new Promise((resolve, reject) => {
      if (this.isStopped) throw new Interrupted();
      // The counter holds 32 bits.
      this.#lastId = (this.#lastId % 2 ** 30) + 1;
      const text = JSON.stringify([this.#lastId, name, job]);
      if (this.load === 0) this.#stillFor = 0;
      this.#pending.set(this.#lastId, { resolve, reject });
      this.#outbox.add(text, Object(job).match);
    });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.#watchdog);
    for (const { reject } of this.#pending.values()) reject(new Interrupted());
    this.#pending.clear();
    await this.#worker.terminate();
  }

  #receive(replies: Reply[]): void {
    this.#stillFor = 0;
    for (const [id, kind, value] of replies) {
      const pending = this.#pending.get(id);
      this.#pending.delete(id);
      if (kind === "ok") pending?.resolve(value as never);
      else if (kind === "refused") pending?.reject(fromRefusal(value as Refusal));
      else pending?.reject(new GameFailure(value as string));
    }
  }

  #check(): void {
    const progress = Atomics.load(this.#counters, PROGRESS);
    this.#stillFor = progress === this.#progress ? this.#stillFor + CHECK_INTERVAL : 0;
    this.#progress = progress;
    const timeout = Atomics.load(this.#counters, CURRENT_JOB) > 0 ? this.#timeout : LOAD_TIME;
    if (this.load > 0 && this.#stillFor >= timeout) this.#fail(`It took over ${timeout} ms.`);
  }

  /** The job in hand takes the blame. If the module never loaded, they all do. */
  #fail(message: string): void {
    const culprit = Atomics.load(this.#counters, CURRENT_JOB);
    const hasLoaded = Atomics.load(this.#counters, PROGRESS) !== 0;
    for (const [id, { reject }] of this.#pending) {
      if (!hasLoaded) reject(new GameFailure(message));
      else if (id === culprit) reject(new Stalled(message));
    }
    this.stop();
  }
}
