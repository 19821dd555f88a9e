import { openRecord } from "../files/record-file";
import { seatingOf } from "../table/seating";
import { type GameFlags, Stage } from "../table/stage";
import { Table } from "../table/table";

/** `games resume`: goes on with a saved game, and saves back to its file. */
export async function resume(path: string, flags: GameFlags): Promise<void> {
  const stage = new Stage(flags);
  const { ui } = stage;
  const { app, record, outcome } = await openRecord(path, ui);
  const table = new Table(app, ui, seatingOf(app.bots, flags), record);
  table.follow(record);
  await stage.run(() => {
    if (!outcome && ui.isLive && table.people.length === 2 && !flags.p1 && !flags.p2) {
      ui.notice("Two people play. To give a seat to a bot, quit and add --p1 or --p2.");
    }
    // A finished game cannot change, so its own file is left alone.
    return stage.play(table, flags.save ?? (outcome ? undefined : path));
  });
}
