import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useRedraw } from "./hooks";
import { dismiss, messageOf, notify } from "./notices";

/** How a task stands, for its present inputs. */
export interface Task<Result> {
  readonly result: Result | undefined;
  readonly isBusy: boolean;
  /** The task's own button should then call `retry`, as its notice may be dismissed. */
  readonly hasFailed: boolean;
  retry(): void;
}

/**
 * Runs `task`, and again whenever one of `inputs` changes, which aborts the run before. A failure
 * gets a notice with a way to try again.
 *
 * @param what - The work, to start a sentence: "The hint".
 * @param task - Missing while there is nothing to do.
 */
export function useTask<Result>(
  what: string,
  task: ((signal: AbortSignal) => Promise<Result>) | false | undefined,
  inputs: readonly unknown[],
): Task<Result> {
  const [tries, setTries] = useState(0);
  const retry = (): void => setTries(tries + 1);
  const redraw = useRedraw();
  const run = useMemo<Omit<Task<Result>, "retry">>(
    () => ({ result: undefined, isBusy: Boolean(task), hasFailed: false }),
    [...inputs, Boolean(task), tries],
  );

  // A layout effect is cleaned up within the redraw, before any late answer can be handled.
  useLayoutEffect(() => {
    if (!task) return;
    const controller = new AbortController();
    const { signal } = controller;
    function fail(error: unknown): void {
      if (signal.aborted) return;
      Object.assign(run, { isBusy: false, hasFailed: true });
      const actions = [{ label: "Try again", onClick: retry }];
      notify({ topic: what, text: `${what} failed. ${messageOf(error)}`, actions });
    }
    task(signal)
      .then((result) => Object.assign(run, { isBusy: false, result }), fail)
      .then(() => signal.aborted || redraw());
    return () => {
      controller.abort();
      if (run.hasFailed) dismiss(what);
    };
  }, [run]);
  return { ...run, retry };
}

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
