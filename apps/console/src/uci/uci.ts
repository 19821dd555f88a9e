import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { print, readLines } from "@games/cli/internal/terminal";
import { safe } from "@games/cli/internal/text";

/** Carries lines to and from the engine's thread, until it quits or the input ends. */
export async function runUci(): Promise<void> {
  // A thread that waits for a line gets no events, so it watches this count of the lines sent.
  const sent = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const engine = new Worker(new URL("uci-worker.js", import.meta.url), { workerData: sent });
  engine.on("message", (line: string) => print([safe(line)]));
  const send = (line: string | null): void => {
    engine.postMessage(line);
    Atomics.add(sent, 0, 1);
    Atomics.notify(sent, 0);
  };
  const ended = once(engine, "exit").finally(() => process.stdin.destroy());
  const forward = async (): Promise<void> => {
    for await (const line of readLines()) send(line);
    send(null);
  };
  await Promise.all([ended, forward()]);
}
