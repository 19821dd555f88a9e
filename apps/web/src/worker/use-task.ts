import { useLayoutEffect, useState } from "preact/hooks";
import { dismiss, messageOf, notify } from "../ui/notices";

/**
 * Runs `task`, and again whenever one of `inputs` changes, which aborts the run before. A failure
 * gets a notice with a way to try again.
 *
 * @param what - The work, to start a sentence: "The hint".
 * @returns The result for the present inputs, or `undefined` until there is one.
 */
export function useTask<Result>(
  what: string,
  task: (signal: AbortSignal) => Promise<Result> | undefined,
  inputs: readonly unknown[],
): Result | undefined {
  const [done, setDone] = useState<{ inputs: readonly unknown[]; result: Result }>();
  const [attempt, setAttempt] = useState(0);

  // A layout effect is cleaned up within the redraw, before any late answer can be handled.
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let hasFailed = false;
    task(signal)?.then(
      (result) => signal.aborted || setDone({ inputs, result }),
      (error: unknown) => {
        if (signal.aborted) return;
        hasFailed = true;
        const actions = [{ label: "Try again", run: () => setAttempt(attempt + 1) }];
        notify({ topic: what, text: `${what} failed. ${messageOf(error)}`, actions });
      },
    );
    return () => {
      controller.abort();
      if (hasFailed) dismiss(what);
    };
  }, [...inputs, attempt]);

  return done?.inputs.every((input, index) => input === inputs[index]) ? done.result : undefined;
}

/** Resolves after `milliseconds`, or rejects on an abort. */
export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", stop);
      resolve();
    }, milliseconds);
    function stop(): void {
      clearTimeout(timer);
      reject(signal.reason);
    }
    signal.addEventListener("abort", stop);
  });
}
