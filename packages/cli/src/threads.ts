// Bots and analyses run in worker threads, so that keys and signals never wait for them.
import type { Piscina } from "piscina";
import { Failure } from "./errors";

// By way of the parent, so that it is found from the source too, which the tests run.
export const WORKER = new URL("../dist/cli-worker.js", import.meta.url);

/** One thread for each kind of work, so that a bot keeps its memory and a hint holds up no bot. */
const pools = new Map<string, Promise<Piscina>>();

/** Calls a slow function that the module exports. The signal ends its thread, and rejects. */
export async function inThread<Work extends (...args: never[]) => unknown>(
  { href }: URL,
  name: string,
  args: Parameters<Work>,
  signal?: AbortSignal,
  kind = href,
): Promise<Awaited<ReturnType<Work>>> {
  const pool = pools.get(kind) ?? startPool();
  pools.set(kind, pool);
  return (await pool).run({ href, name, args }, { signal }).catch((error: unknown) => {
    throw Object(error).failure === undefined ? error : new Failure(Object(error).failure);
  });
}

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const settings = { filename: WORKER.href, minThreads: 0, maxThreads: 1, idleTimeout: Infinity };
  return new Piscina(settings).on("error", (error: Error) => {
    // An answer may already be on its way when its task is called off.
    if (!error.message.startsWith("Unexpected message from Worker")) throw error;
  });
}
