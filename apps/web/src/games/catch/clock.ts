import type { CatchAction, CatchTypes, Controls } from "@games/catch";
import { TICK_MS } from "@games/common/catch";
import type { Table } from "../../table/table";
import { WorkerBots } from "../../table/worker-bots";
import { sleep } from "../../worker/use-task";

const bots = new WorkerBots<CatchTypes>(
  () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
);

/** Beats at a steady rate, until the game ends or `signal` aborts. */
export async function runClock(
  table: Table<CatchTypes>,
  controls: Controls,
  signal: AbortSignal,
): Promise<void> {
  const { session } = table;
  const askBots = (): Promise<CatchAction[]> => bots.choose(table, controls.botsDue, signal);

  let due = performance.now();
  while (!session.outcome) {
    // Counting from the last beat keeps the rate; after a stall, the game waits and does not rush.
    due = Math.max(due + TICK_MS, performance.now() + TICK_MS / 2);
    const { revision } = session;
    let [answers] = await Promise.all([askBots(), sleep(due - performance.now(), signal)]);
    // Without glide, a person may have moved while the bot thought.
    if (session.revision !== revision && !session.outcome) answers = await askBots();
    if (signal.aborted || session.outcome) return;
    const tick = controls.beat(...answers);
    if (tick) table.step(...tick);
  }
}
