// The other end of `threads.ts`.
import type { GameTypes } from "@games/core";
import { type BotRequest, botsOf, createBotRunner } from "@games/table";
import { isFailure } from "./errors";
import { entryInThread, type GameSource } from "./files/game-module";

let runner: ReturnType<typeof createBotRunner<GameTypes>> | undefined;

/** Asks a bot. A thread serves one game, and gets no more than the host's request. */
export async function think(source: GameSource, request: BotRequest<GameTypes>): Promise<string> {
  runner ??= createBotRunner(botsOf((await entryInThread(source)).game));
  return runner(request);
}

/** An error loses its class between threads, so a failure goes as `{ failure }`. */
export default async (task: { href: string; name: string; args: unknown[] }): Promise<unknown> => {
  try {
    return await (await import(task.href))[task.name](...task.args);
  } catch (error) {
    throw isFailure(error) ? { failure: error.message } : error;
  }
};
