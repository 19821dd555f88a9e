// What looks alike in every game.
import type { GameTypes } from "@games/core";
import { paint } from "../terminal/style";
import { safe } from "../terminal/text";
import { printable } from "../ui/transcript";
import type { Page, Ui } from "../ui/ui";
import type { GameScreens } from "./screens";
import type { Story } from "./story";

/** The game as everyone may see it. */
export function spectatorPage<T extends GameTypes>(
  screens: GameScreens<T>,
  story: Story<T>,
  help?: string,
): Page {
  return { title: story.title, help, layouts: () => screens.layouts(story) };
}

/** For a finished game only, because the seed gives its secrets away. */
export function seedLine(seed: string): string {
  return paint.dim(`Seed: ${safe(seed)}`);
}

/** Leaves the game's last picture in the terminal, and its seed if it is over and that is known. */
export function keepResult<T extends GameTypes>(
  screens: GameScreens<T>,
  story: Story<T>,
  ui: Ui,
  seed: string | undefined,
): void {
  const picture = screens.summary?.(story, ui) ?? printable(screens.layouts(story));
  if (!story.observation.outcome) ui.keep([...picture, "The game is unfinished."]);
  else ui.keep(seed === undefined ? picture : [...picture, seedLine(seed)]);
}
