import { constants } from "node:os";
import { isGameError } from "@games/core";
import { onExit as onProcessExit } from "signal-exit";
import { Failure, isFailure } from "../errors";
import { printError } from "./output";

const cleanups = new Set<() => void>();

/**
 * Has `cleanup` run on every way out: the end, an error, a signal, a closed pipe.
 * It must be synchronous. Returns how to call it off.
 */
export function onExit(cleanup: () => void): () => void {
  cleanups.add(cleanup);
  return () => cleanups.delete(cleanup);
}

/** Runs each cleanup once, the latest first. One that fails does not stop the others. */
function restore(): void {
  for (const cleanup of [...cleanups].reverse()) {
    cleanups.delete(cleanup);
    try {
      cleanup();
    } catch {
      // The terminal may be gone, and then there is nobody to tell.
    }
  }
}

/** The exit status that a shell expects after that signal: 130 for SIGINT. */
export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

export function exitOn(signal: NodeJS.Signals): never {
  process.exit(statusAfter(signal));
}

/** Restores the terminal, says what went wrong without a stack trace, and sets the exit status. */
export function fail(error: unknown): void {
  restore();
  const isExpected = isFailure(error) || isGameError(error);
  const message = error instanceof Error ? error.message : String(error);
  printError(isExpected ? message : `Unexpected error: ${message}`);
  process.exitCode = error instanceof Failure ? error.status : 1;
}

/** Routes every way out of the process through the cleanups. A command may take a signal by listening. */
export function guardExits(): void {
  onProcessExit((_, signal) => {
    restore();
    if (signal) exitOn(signal);
  });
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit();
  });
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== "EPIPE") fail(new Failure(`Cannot write the output: ${error.message}.`));
    process.exit();
  });
  process.stderr.on("error", () => {});
}
