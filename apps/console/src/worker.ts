// The other end of `threads.ts`.
import type { GameTypes } from "@games/core";
import { type BotRequest, botsOf, createBotRunner } from "@games/table";
import { Failure } from "./errors";
import { loadGameModule } from "./files/game-module";
import { entryOf } from "./our-games";
import type { GameSource } from "./threads";

const runners = new Map<string, ReturnType<typeof createBotRunner<GameTypes>>>();

/** Asks a bot. */
export const think = keepingFailures(
  async ({ source, request }: { source: GameSource; request: BotRequest<GameTypes> }) => {
    const key = JSON.stringify(source);
    if (!runners.has(key)) {
      const game = "id" in source ? entryOf(source.id)?.game : await loadGameModule(source.module);
      if (game) runners.set(key, createBotRunner(botsOf(game)));
    }
    return runners.get(key)?.(request);
  },
);

/** Calls one of a game's analyses. */
export const analyse = keepingFailures(
  ({ id, name, args }: { id: string; name: string; args: never[] }) =>
    entryOf(id)?.analyses?.[name]?.(...args),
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
