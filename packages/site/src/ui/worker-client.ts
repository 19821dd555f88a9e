/** What a worker sends back. */
export type Reply<Result> = { readonly result: Result } | { readonly error: string };

/** Asks a worker that calls `serve`, one question at a time. It starts when it is first needed. */
export class WorkerClient<Input, Result> {
  readonly #start: () => Worker;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** Has the worker do its job. An abort rejects, and stops the worker if it is at that job. */
  ask(input: Input, signal: AbortSignal): Promise<Result> {
    const answer = this.#queue.then(() => this.#send(input, signal));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  async #send(input: Input, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    const worker = this.#worker ?? this.#start();
    // Until it has answered, it is of no use to the next question.
    this.#worker = undefined;
    const reply = await new Promise<Reply<Result>>((resolve, reject) => {
      function end(reason: unknown): void {
        // A busy worker reads no messages, so ending it is the only way to stop a search.
        worker.terminate();
        reject(reason);
      }
      const abort = (): void => end(signal.reason);
      signal.addEventListener("abort", abort);
      worker.onerror = () => end(new Error("Its code could not be loaded. Check your connection."));
      worker.onmessage = ({ data }): void => {
        signal.removeEventListener("abort", abort);
        worker.onerror = null;
        resolve(data);
      };
      worker.postMessage(input);
    });
    this.#worker = worker;
    if ("error" in reply) throw new Error(reply.error);
    return reply.result;
  }
}
