// The other end of `threads.ts`.
import type { GameTypes } from "@games/core";
import { type BotRequest, botsOf, createBotRunner } from "@games/table";
import { Failure } from "./errors";
import { entryInThread, type GameSource } from "./files/game-module";

let runner: ReturnType<typeof createBotRunner<GameTypes>> | undefined;

/** Asks a bot. A thread serves one game. */
export const think = keepingFailures(
  async ({ source, request }: { source: GameSource; request: BotRequest<GameTypes> }) => {
    runner ??= createBotRunner(botsOf((await entryInThread(source)).game));
    return runner(request);
  },
);

export const analyse = keepingFailures(
  async ({ module, name, args }: { module: string; name: string; args: unknown[] }) =>
    (await import(module))[name](...args),
);

/** An error loses its class between threads, so a {@link Failure} goes as `{ failure }`. */
function keepingFailures<Task>(work: (task: Task) => unknown): (task: Task) => Promise<unknown> {
  return async (task) => {
    try {
      return await work(task);
    } catch (error) {
      throw error instanceof Failure ? { failure: error.message } : error;
    }
  };
}

// Piscina starts a thread by loading its default export.
export default think;
