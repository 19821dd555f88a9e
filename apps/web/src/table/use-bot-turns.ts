import type { GameTypes, Player } from "@games/core";
import type { BotJobs } from "../worker/serve";
import type { Thinker } from "../worker/thinker";
import { sleep, useTask } from "../worker/use-task";
import type { Table } from "./table";

/** A bot that thinks in a worker, as a `Player`. */
export function workerBot<T extends GameTypes>(
  thinker: Pick<Thinker<BotJobs<T>>, "ask">,
  bot: string,
  signal: AbortSignal,
): Player<T> {
  return {
    choose(turn): Promise<T["action"]> {
      // An `Rng` cannot be sent. A seed drawn from it keeps the game deterministic.
      const seed = turn.rng.float();
      const [view, legalActions] = [turn.view(), turn.legalActions()];
      return thinker.ask("choose", { bot, seat: turn.seat, seed, view, legalActions }, signal);
    },
  };
}

/**
 * Plays the bots' turns in a turn-based game. Any change at the table cancels an answer.
 *
 * @param pause - The least time that a turn takes, so that the eye can follow.
 */
export function useBotTurns<T extends GameTypes>(
  table: Table<T>,
  thinker: Pick<Thinker<BotJobs<T>>, "ask">,
  pause: number,
): void {
  const { session } = table;
  const { revision } = session;

  async function playTurn(signal: AbortSignal): Promise<void> {
    const [seat = -1] = session.active;
    const bot = table.sitters[seat]?.bot;
    if (!bot) return;
    const answer = workerBot(thinker, bot, signal).choose(session.turn(seat));
    const [action] = await Promise.all([answer, sleep(pause, signal)]);
    if (!signal.aborted && session.revision === revision) table.step(action);
  }

  useTask("The bot", playTurn, [table, revision]);
}
