import { setTimeout } from "node:timers/promises";
import { EndOfInput, Quit } from "../errors";
import { nameOf } from "../terminal/key-decoder";
import { Screen } from "./screen";
import type { Ui } from "./ui";

/** The keys that a {@link Pacer} serves. */
export const WATCH_HELP = "Space pauses, Enter skips to the end, q quits.";

/** Keeps time in a game that people only watch. */
export class Pacer {
  readonly #ui: Ui;
  readonly #speed: number;
  #isSkipping = false;

  /** A `speed` of 2 halves every wait. */
  constructor(ui: Ui, speed: number) {
    this.#ui = ui;
    this.#speed = speed;
  }

  /** Whether the watcher wants only the result. */
  get isSkipping(): boolean {
    return this.#isSkipping;
  }

  async wait(ms: number): Promise<void> {
    const ui = this.#ui;
    if (!(ui instanceof Screen)) return ui.pause(ms / this.#speed);
    let isPaused = false;
    do {
      const limit = this.#isSkipping ? 0 : ms / this.#speed;
      const key = await ui.key(isPaused ? undefined : limit).catch(async (error: unknown) => {
        // Watching needs no input, so the game goes on without it.
        if (!(error instanceof EndOfInput)) throw error;
        isPaused = false;
        return setTimeout(limit, undefined);
      });
      const name = nameOf(key);
      if (name === "q" || name === "escape") throw new Quit();
      if (name === "enter") this.#isSkipping = true;
      if (name === " " || name === "p" || (isPaused && this.#isSkipping)) {
        isPaused = !isPaused;
        ui.notice(isPaused ? "Paused. Space goes on." : "");
      }
    } while (isPaused);
  }
}
