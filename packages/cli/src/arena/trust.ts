import { createInterface } from "node:readline";
import { ContestError } from "@games/arena";
import { isGameError } from "@games/core";
import { blameFlag, Failure } from "../errors";
import { printError } from "../terminal/output";

/**
 * Starts bots confined, unless they are trusted. Where this machine cannot confine them, it asks at a
 * terminal, and otherwise refuses.
 */
export async function startConfined<Result>(
  isTrusted: boolean | undefined,
  start: (trust: boolean) => Promise<Result>,
): Promise<Result> {
  try {
    return await start(isTrusted ?? false);
  } catch (error) {
    const cannotConfine = isGameError(error) && error.path === "trust";
    if (!cannotConfine || !process.stdin.isTTY || !process.stderr.isTTY) asFailure(error);
    printError(String(error.cause));
    if (!(await confirm("Are they your own, to run with your rights? [y/N] "))) {
      throw new Failure("No game was played.");
    }
    return start(true).catch(asFailure);
  }
}

/** An error of the arena's, in the command's terms. A refusal that `trust` would lift has a `cause`. */
export function asFailure(error: unknown): never {
  if (!isGameError(error)) throw error instanceof ContestError ? new Failure(error.message) : error;
  const message = `${error.cause} If the bots are your own, add --trust.`;
  throw blameFlag(error.cause ? { ...error, message } : error);
}

/** Anything but a yes is a no, as are Ctrl-C and the end of the input. */
function confirm(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    lines.on("close", () => resolve(false));
    lines.question(question, (answer) => {
      resolve(/^y(es)?$/i.test(answer.trim()));
      lines.close();
    });
  });
}
