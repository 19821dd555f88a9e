import { createRng } from "@games/core";
import { asUsageError } from "../errors";
import { ENTRIES } from "../our-games";
import type { GameFlags } from "../table/game-app";
import { LocalLauncher } from "../table/local-launcher";
import { spectatorPage } from "../table/pages";
import { printJson } from "../terminal/output";
import { ink } from "../terminal/style";
import { withUi } from "../ui/open-ui";

const BOTS = ["hard", "normal"];
const SPEED = 3;
const LAST_LOOK_MS = 1200;

/** Two quick bots play each game, so that it is soon over on any machine. */
export function demo({ seed, json }: GameFlags): Promise<void> {
  asUsageError(() => createRng(seed));
  return withUi({ json }, async (ui) => {
    const results = [];
    for (const entry of ENTRIES) {
      const app = await entry.open(ui);
      ui.keep([ink.accent.bold(entry.game.title)]);
      const launcher = new LocalLauncher({ ui, flags: { seed }, speed: SPEED }, entry, app);
      const { scene, record } = await launcher.play(app.play ? BOTS : []);
      results.push({ outcome: scene.observation.outcome, record });
      ui.show(spectatorPage(app, scene));
      await ui.pause(LAST_LOOK_MS);
    }
    if (json) printJson(results);
  });
}
