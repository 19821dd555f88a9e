// What looks alike in every game.
import type { GameTypes } from "@games/core";
import { paint } from "../terminal/style";
import { safe } from "../terminal/text";
import { printable } from "../ui/transcript";
import type { Page, Ui } from "../ui/ui";
import type { GameApp } from "./game-app";
import type { Scene } from "./scene";

/** The game as everyone may see it. */
export function spectatorPage<T extends GameTypes>(
  app: GameApp<T>,
  scene: Scene<T>,
  help?: string,
): Page {
  return { title: scene.title, help, layouts: () => app.layouts(scene) };
}

/** For a finished game only, because the seed gives its secrets away. */
export function seedLine(seed: string): string {
  return paint.dim(`Seed: ${safe(seed)}`);
}

/** Leaves the game's last picture in the terminal, and its seed if it is over and that is known. */
export function keepResult<T extends GameTypes>(
  app: GameApp<T>,
  scene: Scene<T>,
  ui: Ui,
  seed: string | undefined,
): void {
  const picture = app.summary?.(scene, ui) ?? printable(app.layouts(scene));
  if (!scene.observation.outcome) ui.keep([...picture, "The game is unfinished."]);
  else ui.keep(seed === undefined ? picture : [...picture, seedLine(seed)]);
}
