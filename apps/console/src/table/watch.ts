import type { GameTypes } from "@games/core";
import { Pacer, WATCH_HELP } from "../ui/pacer";
import type { Table } from "./table";

/** A long game gathers speed: each time this many steps have passed, it gains its first pace. */
const STEPS_A_GEAR = 200;

/** Lets bots or chance play to the end, at a pace that suits whoever watches. */
export async function watch<T extends GameTypes>(table: Table<T>, speed = 1): Promise<void> {
  const { app, session, ui } = table;
  const pacer = new Pacer(ui, speed);
  while (!session.outcome) {
    if (!pacer.isSkipping) ui.show(table.page(WATCH_HELP));
    const haste = 1 + Math.floor(table.stepsPlayed / STEPS_A_GEAR);
    // A transcript has nothing to show of a step without news.
    await pacer.wait(ui.isLive || table.lastNews.length > 0 ? app.stepMs / haste : 0);
    table.step(app.botActions?.(table) ?? session.active.map((seat) => table.askBot(seat)));
  }
}
