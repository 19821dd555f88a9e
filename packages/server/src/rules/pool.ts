import { StoreFailure } from "../errors";
import type { Answer, Job, Jobs, WorkerData } from "./jobs";
import { Thread } from "./thread";

const LONGEST_IDLE = 60_000;

/** Up to so many threads with the same game in them. They start when needed, and stop when idle. */
export class Pool {
  readonly #start: () => Thread;
  readonly #size: number;
  readonly #waiting: (() => void)[] = [];
  #threads: Thread[] = [];
  #running = 0;
  #isStopped = false;

  constructor(source: Omit<WorkerData, "counters">, size: number, timeout: number) {
    this.#start = (): Thread => new Thread(source, timeout);
    this.#size = size;
  }

  /** How many jobs wait for a thread. */
  get backlog(): number {
    return this.#waiting.length;
  }

  /** An idle thread, or a new one, or else the least busy. */
  pick(): Thread {
    // Not an interruption, which would be tried again and then blamed on the game.
    if (this.#isStopped) throw new StoreFailure("The server is closing.", false);
    const threads = this.#threads.filter(({ isStopped }) => !isStopped);
    if (threads.length < this.#size && threads.every(({ load }) => load > 0)) {
      threads.push(this.#start());
    }
    this.#threads = threads;
    return threads.reduce((best, thread) => (thread.load < best.load ? thread : best));
  }

  /** Runs a job in a thread of its own, so that it waits for no slow job while another is free. */
  async run<Name extends keyof Jobs>(name: Name, job: Job<Name>): Answer<Name> {
    if (this.#running < this.#size) this.#running++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await this.pick().run(name, job);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  stopIdle(): void {
    for (const thread of this.#threads) {
      if (!thread.isStopped && thread.idleFor > LONGEST_IDLE) thread.stop();
    }
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#threads.map((thread) => thread.stop()));
  }
}
