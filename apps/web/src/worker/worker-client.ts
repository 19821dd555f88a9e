import type { Jobs, Reply, Request } from "./serve";

interface Task {
  readonly request: Request;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** Runs a worker's jobs one at a time. The worker starts when it is first needed. */
export class WorkerClient<Offered extends Jobs> {
  readonly #start: () => Worker;
  #worker: Worker | undefined;
  /** The worker is busy with the first of these. */
  #tasks: Task[] = [];

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** Runs a job. An abort rejects at once, and stops the worker if it is at that job. */
  ask<Name extends keyof Offered & string>(
    name: Name,
    input: Parameters<Offered[Name]>[0],
    signal: AbortSignal,
  ): Promise<ReturnType<Offered[Name]>> {
    let cancel = (): void => {};
    const answer = new Promise<ReturnType<Offered[Name]>>((resolve, reject) => {
      signal.throwIfAborted();
      const task: Task = { request: { name, input }, resolve, reject };
      cancel = (): void => this.#drop(task, signal.reason);
      signal.addEventListener("abort", cancel);
      if (this.#tasks.push(task) === 1) this.#sendNext();
    });
    return answer.finally(() => signal.removeEventListener("abort", cancel));
  }

  #sendNext(): void {
    const [task] = this.#tasks;
    if (!task) return;
    try {
      this.#worker ??= this.#connect(this.#start());
      this.#worker.postMessage(task.request);
    } catch (error) {
      this.#drop(task, error);
    }
  }

  #connect(worker: Worker): Worker {
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
      if (worker !== this.#worker) return;
      const task = this.#tasks.shift();
      if ("error" in reply) task?.reject(new Error(reply.error));
      else task?.resolve(reply.result);
      this.#sendNext();
    };
    worker.onerror = (): void => {
      const [task] = this.#tasks;
      if (worker !== this.#worker || !task) return;
      this.#drop(task, new Error("Its code could not be loaded. Check your connection."));
    };
    return worker;
  }

  #drop(task: Task, reason: unknown): void {
    const isRunning = this.#tasks[0] === task;
    this.#tasks = this.#tasks.filter((other) => other !== task);
    task.reject(reason);
    if (!isRunning) return;
    // A busy worker reads no messages, so ending it is the only way to stop a search.
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#sendNext();
  }
}
