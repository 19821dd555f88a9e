// A logger or a child process writes to the descriptor of standard output, past any stream that a
// thread could replace. So for --json, users' modules run in a second process, whose standard
// output is our standard error, and the results come back as a message.
import { fork } from "node:child_process";
import { once } from "node:events";
import { Failure } from "../errors";
import { onExit } from "../terminal/exit";
import { printJson } from "../terminal/output";

const MARK = "GAMES_ARENA_CHILD";
const STANDARD_ERROR = 2;

export const isChild = process.env[MARK] === "1" && process.connected === true;

/** Runs this same command in a child, and prints the results that it sends. */
export async function runInChild(): Promise<void> {
  const child = fork(new URL("games.js", import.meta.url), process.argv.slice(2), {
    stdio: ["inherit", STANDARD_ERROR, STANDARD_ERROR, "ipc"],
    env: { ...process.env, [MARK]: "1" },
  });
  onExit(() => child.kill());
  child.on("message", printJson);
  const [status, signal] = await once(child, "close");
  if (signal) throw new Failure(`The tournament was ended by ${signal}.`);
  process.exitCode = status;
}

/** Has the child stop if its parent is killed. Returns how to send the results. */
export function joinParent(): (results: object) => void {
  process.once("disconnect", () => process.exit(1));
  process.channel?.unref();
  return (results) => process.send?.(results);
}
