import { openRecord } from "../files/record-file";
import { SaveFile } from "../files/save-file";
import type { GameFlags } from "../table/game-app";
import type { Playable } from "../table/game-entry";
import { LocalLauncher } from "../table/local-launcher";
import { seatingOf } from "../table/seating";
import { withUi } from "../ui/open-ui";

/** `games resume`: goes on with a saved game, and saves back to its file. */
export function resume(path: string, flags: GameFlags, game?: Playable): Promise<void> {
  const { playable, playback } = openRecord(path, game);
  const isOver = playback.observe(null).outcome !== null;
  // A finished game cannot change, so its own file is left alone.
  const target = flags.save ?? (isOver ? undefined : path);
  const file = target === undefined ? undefined : new SaveFile(target, playable);
  const seating = seatingOf(flags);
  return withUi(flags, async (ui) => {
    const app = await playable.open(ui);
    if (!isOver && ui.isLive && app.play && seating.length === 0) {
      ui.notice("People hold every seat. To give one to a bot, quit and add --p1 or --p2.");
    }
    await new LocalLauncher({ ui, flags, file }, playable, app).resume(seating, playback.record);
  });
}
