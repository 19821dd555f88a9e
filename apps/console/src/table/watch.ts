import type { GameTypes } from "@games/core";
import { Pacer, WATCH_HELP } from "../ui/pacer";
import type { GameApp } from "./game-app";
import { spectatorPage } from "./pages";
import type { Sitting } from "./sitting";

/** A long game speeds up: to twice its pace after this many steps, to three times after twice as many. */
const STEPS_A_SPEEDUP = 200;

/** Lets bots or chance play to the end, at a pace that suits whoever watches. */
export async function watch<T extends GameTypes>(
  app: GameApp<T>,
  sitting: Sitting<T>,
  speed = 1,
): Promise<void> {
  const { ui } = sitting;
  const pacer = new Pacer(ui, speed);
  while (!sitting.isOver) {
    const { step } = sitting.observation;
    if (!pacer.isSkipping) ui.show(spectatorPage(app, sitting, WATCH_HELP));
    const speedup = 1 + Math.floor(step / STEPS_A_SPEEDUP);
    // A transcript has nothing to show of a step without news.
    await pacer.wait(
      ui.isLive || sitting.newsSince(step - 1).length > 0 ? app.stepMs / speedup : 0,
    );
    await sitting.wait();
  }
}
