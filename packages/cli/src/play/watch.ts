import { setTimeout } from "node:timers/promises";
import type { GameTypes } from "@games/core";
import { EndOfInput, Quit } from "../errors";
import { nameOf } from "../terminal/key-decoder";
import { Screen } from "../ui/screen";
import type { Stage } from "./stage";

const HELP = "Space pauses, Enter skips to the end, q quits.";
/** A long game speeds up: to twice its pace after this many steps, to three times after twice as many. */
const STEPS_A_SPEEDUP = 200;

/** Lets bots or chance play to the end, at a pace that suits whoever watches. */
export async function watch(stage: Stage<GameTypes>, speed = 1): Promise<void> {
  const { ui } = stage;
  let isSkipping = false;
  while (!stage.isOver) {
    const { step } = stage.observation;
    const ms = stage.look.stepMs / speed / (1 + Math.floor(step / STEPS_A_SPEEDUP));
    if (!isSkipping) ui.show(stage.page(HELP));
    if (ui instanceof Screen) isSkipping = (await linger(ui, isSkipping ? 0 : ms)) || isSkipping;
    // A transcript has nothing to show of a step without news.
    else await ui.pause(stage.newsSince(step - 1).length > 0 ? ms : 0);
    await stage.wait();
  }
}

/** Waits so long, or through a pause. Returns whether the watcher now wants only the result. */
async function linger(screen: Screen, ms: number): Promise<boolean> {
  for (let isPaused = false; ; ) {
    const key = await screen.key(isPaused ? undefined : ms).catch((error: unknown) => {
      // Watching needs no input, so the game goes on without it.
      if (!(error instanceof EndOfInput)) throw error;
      isPaused = false;
      return setTimeout(ms, undefined);
    });
    const name = nameOf(key);
    if (name === "q" || name === "escape") throw new Quit();
    if (name === " " || name === "p" || (isPaused && name === "enter")) {
      isPaused = !isPaused;
      screen.notice(isPaused ? "Paused. Space goes on." : "");
    }
    if (!isPaused) return name === "enter";
  }
}
