import { createRng, type GameTypes } from "@games/core";
import { asUsageError } from "../errors";
import { SaveFile } from "../files/save-file";
import { ENTRIES, entryOf } from "../our-games";
import type { GameFlags } from "../table/game-app";
import type { Playable } from "../table/game-entry";
import { LocalLauncher } from "../table/local-launcher";
import { seatingOf } from "../table/seating";
import { drawEmblems } from "../ui/emblems";
import { choose } from "../ui/menu";
import { withUi } from "../ui/open-ui";

/** The menu of our games. */
export function mainMenu(flags: GameFlags): Promise<void> {
  const file = checkFlags(flags);
  const games = ENTRIES.map(({ game: { rules, title = rules.id, summary } }) => ({
    value: rules.id,
    label: title,
    note: summary,
  }));
  const items = [...games, { value: "exit", label: "Exit" }];
  const menu = { title: "Games", heading: drawEmblems(ENTRIES.map(({ emblem }) => emblem)), items };
  return withUi(flags, async (ui) => {
    let initial: string | undefined;
    for (;;) {
      const entry = entryOf(await choose(ui, { ...menu, initial }));
      if (!entry) return;
      const app = await entry.open(ui);
      await app.menu?.(new LocalLauncher({ ui, flags, file }, entry, app), {});
      initial = entry.game.rules.id;
    }
  });
}

/** Plays at once if the flags name a seat or forbid screens. Otherwise the game's menu opens. */
export function playGame(
  playable: Playable,
  options: GameTypes["setup"],
  flags: GameFlags,
): Promise<void> {
  const file = checkFlags(flags, playable);
  const seating = seatingOf(flags);
  return withUi(flags, async (ui) => {
    const app = await playable.open(ui);
    const launcher = new LocalLauncher({ ui, flags, file }, playable, app);
    if (app.main) return app.main(launcher, options);
    if (app.menu && seating.length === 0 && !flags.json) return app.menu(launcher, options);
    const played = await launcher.play(seating, options);
    if (ui.isLive && played.scene.people.length > 0) await app.restart?.(launcher, played);
  });
}

/** Checks the seed and the file to save in, before anything is drawn. */
function checkFlags({ seed, save }: GameFlags, playable?: Playable): SaveFile | undefined {
  asUsageError(() => createRng(seed));
  return save === undefined ? undefined : new SaveFile(save, playable);
}
