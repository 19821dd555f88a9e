// The other end of `threads.ts`.
import type { GameTypes } from "@games/core";
import { type BotRequest, botsOf, createBotRunner } from "@games/table";
import { loadGameModule } from "./files/game-module";
import { entryOf } from "./our-games";
import type { GameSource } from "./threads";

const runners = new Map<string, ReturnType<typeof createBotRunner<GameTypes>>>();

/** Asks a bot. */
export async function think(task: {
  source: GameSource;
  request: BotRequest<GameTypes>;
}): Promise<string | undefined> {
  const { source, request } = task;
  const key = JSON.stringify(source);
  if (!runners.has(key)) {
    const game = "id" in source ? entryOf(source.id)?.game : await loadGameModule(source.module);
    if (game) runners.set(key, createBotRunner(botsOf(game)));
  }
  return runners.get(key)?.(request);
}

/** Calls one of a game's analyses. */
export function analyse({ id, name, args }: { id: string; name: string; args: never[] }): unknown {
  return entryOf(id)?.analyses?.[name]?.(...args);
}

// Piscina starts a thread by loading its default export.
export default think;
