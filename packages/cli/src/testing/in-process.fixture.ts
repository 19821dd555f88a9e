// Runs the command in the test's own process, which costs a fraction of starting Node.
import { Readable } from "node:stream";
import { vi } from "vitest";
import { main } from "../program";

/** Some commands put their own handlers of these in place of the test runner's. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

let queue = Promise.resolve();

/** The streams and the working folder belong to the whole process, so runs take turns. */
export function runInProcess(catalog, args, input, { cwd, env }) {
  const result = queue.then(async () => {
    const output = { stdout: "", stderr: "" };
    const home = process.cwd();
    const handlers = SIGNALS.map((signal) => [signal, process.listeners(signal)]);
    const spies = [
      vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])),
      ...["stdout", "stderr"].map((stream) =>
        vi.spyOn(process[stream], "write").mockImplementation((text) => {
          output[stream] += text;
          return true;
        }),
      ),
    ];
    vi.stubEnv("NO_COLOR", undefined);
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    process.chdir(cwd);
    try {
      await main(args, catalog);
      return { status: process.exitCode ?? 0, ...output };
    } finally {
      process.exitCode = undefined;
      process.chdir(home);
      for (const [signal, listeners] of handlers) {
        process.removeAllListeners(signal);
        for (const listener of listeners) process.on(signal, listener);
      }
      vi.unstubAllEnvs();
      for (const spy of spies) spy.mockRestore();
    }
  });
  queue = result.catch(() => {});
  return result;
}
