// Bots and analyses run in worker threads, so that keys and signals never wait for them.
import type { GameTypes } from "@games/core";
import type { BotRequest } from "@games/table";
import type { Piscina } from "piscina";
import { Failure } from "./errors";
import type { GameSource } from "./files/game-module";

// By way of the parent, so that it is found from the source too, which the tests run.
const WORKER = new URL("../dist/cli-worker.js", import.meta.url).href;

/** One thread for each kind of work, so that a bot keeps its memory and a hint holds up no bot. */
const pools = new Map<string, Promise<Piscina>>();

/** A bot's action. The worker gets no more than the host's request. */
export function askBot(
  source: GameSource,
  request: BotRequest<GameTypes>,
  signal: AbortSignal,
): Promise<string> {
  // A thread has only the modules that were loaded before it started.
  return run(source.game, "think", { source, request }, signal);
}

/** Calls a slow function that the module exports. The signal ends its thread, and rejects. */
export function analyse<Analysis extends (...args: never[]) => unknown>(
  module: URL,
  name: string,
  args: Parameters<Analysis>,
  signal?: AbortSignal,
): Promise<ReturnType<Analysis>> {
  return run(module.href, "analyse", { module: module.href, name, args }, signal);
}

async function run<Result>(
  kind: string,
  name: string,
  task: object,
  signal?: AbortSignal,
): Promise<Result> {
  const pool = pools.get(kind) ?? startPool();
  pools.set(kind, pool);
  return (await pool).run(task, { name, signal }).catch((error: unknown) => {
    throw Object(error).failure === undefined ? error : new Failure(Object(error).failure);
  });
}

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const settings = { filename: WORKER, minThreads: 0, maxThreads: 1, idleTimeout: Infinity };
  return new Piscina(settings).on("error", (error: Error) => {
    // An answer may already be on its way when its task is called off.
    if (!error.message.startsWith("Unexpected message from Worker")) throw error;
  });
}
