/**
 * The worker's side of a game's `startBots`.
 *
 * @module @games/site/worker
 */
import type { BotTable, GameTypes } from "@games/core";
import { createBotRunner } from "@games/table";
import type { Reply } from "./ui/tasks";

/** Makes this worker the one in which a game's bots think. They get observations, never a record. */
export function serveBots<T extends GameTypes>(bots: BotTable<T>): void {
  serve(createBotRunner(bots));
}

/**
 * Answers each of a `WorkerClient`'s questions with `job`.
 *
 * @internal
 */
export function serve<Input>(job: (input: Input) => unknown): void {
  addEventListener("message", async ({ data }: MessageEvent<Input>) => {
    let reply: Reply<unknown>;
    try {
      reply = { result: await job(data) };
    } catch (error) {
      reply = { error: (error as Error).message };
    }
    postMessage(reply);
  });
}
