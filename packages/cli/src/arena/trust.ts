import { createInterface } from "node:readline";
import { isGameError } from "@games/core";
import { Failure } from "../errors";
import { printError } from "../terminal/output";

/**
 * Starts bots confined, unless they are trusted. Where this machine cannot confine them, it asks at a
 * terminal, and otherwise refuses.
 *
 * @param pause - Clears the screen for the question, and gives the way to go on.
 */
export async function startConfined<Result>(
  start: (trust: boolean) => Promise<Result>,
  isTrusted = false,
  pause = (): (() => void) => () => {},
): Promise<Result> {
  try {
    return await start(isTrusted);
  } catch (error) {
    if (!isGameError(error) || error.path !== "trust") throw error;
    if (!process.stdin.isTTY || !process.stderr.isTTY) throw error;
    const resume = pause();
    printError(error.message.replace(/ If they are .*/, ""));
    if (!(await confirm("Are they your own, to run with your rights? [y/N] "))) {
      throw new Failure("No game was played.");
    }
    resume();
    return start(true);
  }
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
