import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dismiss, messageOf, notify } from "./notices";
import { useRedraw } from "./store";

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
  const [attempt, setAttempt] = useState(0);
  const redraw = useRedraw();
  const run = useMemo<{ isOver?: boolean; hasFailed?: boolean; result?: Result }>(
    () => ({}),
    [...inputs, Boolean(task), attempt],
  );
  const retry = (): void => setAttempt(attempt + 1);

  // A layout effect is cleaned up within the redraw, before any late answer can be handled.
  useLayoutEffect(() => {
    if (!task) return;
    const controller = new AbortController();
    const { signal } = controller;
    task(signal)
      .then(
        (result) => Object.assign(run, { isOver: true, result }),
        (error: unknown) => {
          if (signal.aborted) return;
          Object.assign(run, { isOver: true, hasFailed: true });
          const actions = [{ label: "Try again", run: retry }];
          notify({ topic: what, text: `${what} failed. ${messageOf(error)}`, actions });
        },
      )
      .then(() => signal.aborted || redraw());
    return () => {
      controller.abort();
      if (run.hasFailed) dismiss(what);
    };
  }, [run]);

  const { result, isOver, hasFailed = false } = run;
  return { result, isBusy: Boolean(task) && !isOver, hasFailed, retry };
}
