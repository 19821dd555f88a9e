import type { WatchedThread } from "./watched-thread";

const LONGEST_IDLE = 60_000;

/** Up to so many threads of one kind. They start when needed, and a lost one is replaced. */
export class ThreadPool<Thread extends WatchedThread> {
  readonly #start: () => Thread;
  readonly #size: number;
  readonly #waiting: (() => void)[] = [];
  #threads: Thread[] = [];
  #running = 0;

  constructor(size: number, start: () => Thread) {
    this.#start = start;
    this.#size = size;
  }

  get threads(): Thread[] {
    return this.#threads.filter(({ isStopped }) => !isStopped);
  }

  /** How many jobs wait for a thread. */
  get backlog(): number {
    return this.#waiting.length;
  }

  /** An idle thread, or a new one, or else the least busy. */
  pick(): Thread {
    const { threads } = this;
    if (threads.length < this.#size && threads.every(({ load }) => load > 0)) {
      threads.push(this.#start());
    }
    this.#threads = threads;
    return threads.reduce((best, thread) => (thread.load < best.load ? thread : best));
  }

  /** Runs a job in a thread of its own, so that it waits for no slow job while another is free. */
  async run<Value>(job: (thread: Thread) => Promise<Value>): Promise<Value> {
    if (this.#running < this.#size) this.#running++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await job(this.pick());
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  stopIdle(): void {
    for (const thread of this.threads) if (thread.idleFor > LONGEST_IDLE) thread.stop();
  }

  async stop(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.stop()));
  }
}
