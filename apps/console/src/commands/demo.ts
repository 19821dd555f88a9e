import { CATALOGUE, GAME_IDS } from "@games/common/catalogue";
import { loadApp } from "../table/apps";
import { keepResult, resultOf } from "../table/results";
import { NOBODY, type Seating } from "../table/seating";
import { type GameFlags, Stage } from "../table/stage";
import { watch } from "../table/watch";
import { printJson } from "../terminal/output";
import { ink } from "../terminal/style";

const BOTS: Seating = ["hard", "normal"];
const SPEED = 3;
const LAST_LOOK_MS = 1200;

/** Two quick bots play each game, so that it is soon over on any machine. */
export function demo(flags: GameFlags): Promise<void> {
  const stage = new Stage(flags);
  const { ui } = stage;
  return stage.run(async () => {
    const results = [];
    for (const id of GAME_IDS) {
      const app = await loadApp(id, ui);
      const table = stage.newTable(app, app.play ? BOTS : NOBODY);
      ui.keep([ink.accent.bold(CATALOGUE[id].title)]);
      await watch(table, SPEED);
      keepResult(table);
      results.push(resultOf(table));
      ui.show(table.page());
      await ui.pause(LAST_LOOK_MS);
    }
    if (flags.json) printJson(results);
  });
}
