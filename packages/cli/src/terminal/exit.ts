import { constants } from "node:os";
import { isGameError } from "@games/core";
import { whereThrown } from "@games/system";
import { onExit as onProcessExit } from "signal-exit";
import { Failure, isFailure, UsageError } from "../errors";
import { printError } from "./output";

/** How long the process may outlast its command, while bots leave and output drains. */
const LINGER_MS = 1000;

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
  printError(isExpected ? message : `Unexpected error: ${message}${whereThrown(error)}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

/**
 * Runs the command as the whole of this process, and routes every way out through the cleanups. A
 * command may take a signal by listening.
 */
export async function runToExit(command: () => Promise<void>): Promise<void> {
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
  // Node would end with status 0 and no word.
  const onStuck = (): void =>
    fail(new Failure("The game waits for a promise that nothing settles."));
  process.once("beforeExit", onStuck);
  await command().finally(() => process.off("beforeExit", onStuck));
  // A timer or a socket that a game has left open would keep the process for ever.
  const isDrained = (): boolean =>
    process.stdout.writableLength + process.stderr.writableLength === 0;
  setInterval(() => isDrained() && process.exit(), LINGER_MS).unref();
}
