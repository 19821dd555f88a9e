import type { GameTypes, Seat } from "@games/core";
import type { BotJobs } from "../worker/bot-jobs";
import { Thinker } from "../worker/thinker";
import { sleep, useTask } from "../worker/use-task";
import type { Played, Table } from "./table";

/** One game's bots, which think in a worker. */
export class WorkerBots<T extends GameTypes> {
  readonly #thinker: Thinker<BotJobs<T>>;
  /** The last step that the worker is sure to have played. */
  #known: Played<T> | undefined;

  constructor(start: () => Worker) {
    this.#thinker = new Thinker(start);
  }

  /** The actions of the bots in `seats`. Abort a question before you ask the next. */
  async choose(
    table: Table<T>,
    seats: readonly Seat[],
    signal: AbortSignal,
  ): Promise<T["action"][]> {
    if (seats.length === 0) return [];
    const { history, session, sitters } = table;
    const latest = history.at(-1);
    // Sending only the new steps keeps a tick's cost the same however long the game is.
    const sent = this.#known ? history.lastIndexOf(this.#known) + 1 : 0;
    const steps = (): T["action"][][] => history.slice(sent).map(({ actions }) => [...actions]);
    const game = sent > 0 ? { steps: steps() } : session.record();
    const bots = seats.map((seat) => ({ seat, name: sitters[seat]?.bot ?? "" }));
    this.#known = undefined;
    const actions = await this.#thinker.ask("choose", { game, bots }, signal);
    this.#known = latest;
    return actions;
  }
}

/**
 * Plays the bots' turns in a turn-based game. Any change at the table cancels an answer.
 *
 * @param pause - The least time that a turn takes, so that the eye can follow.
 */
export function useBotTurns<T extends GameTypes>(
  table: Table<T>,
  bots: WorkerBots<T>,
  pause: number,
): void {
  const { session } = table;
  const { revision } = session;

  async function playTurn(signal: AbortSignal): Promise<void> {
    if (session.outcome || table.personToMove !== undefined) return;
    const answer = bots.choose(table, session.active, signal);
    const [actions] = await Promise.all([answer, sleep(pause, signal)]);
    if (!signal.aborted && session.revision === revision) table.step(...actions);
  }

  useTask("The bot", playTurn, [table, revision]);
}
