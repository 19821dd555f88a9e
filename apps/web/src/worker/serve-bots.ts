import type { BotTable, GameTypes } from "@games/core";
import { createBotRunner } from "@games/table";
import { serve } from "./serve";

/** Makes this worker the one in which a game's bots think. They get observations, never a record. */
export function serveBots<T extends GameTypes>(bots: BotTable<T>): void {
  serve({ choose: createBotRunner(bots) });
}
