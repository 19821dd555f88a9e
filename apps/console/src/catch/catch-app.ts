import { type CatchTypes, Controls, catchGame } from "@games/catch";
import type { GameScreens } from "@games/cli/internal/play";
import { Screen } from "@games/cli/internal/ui";
import { playByLines } from "./by-lines";
import { catchLayouts } from "./layouts";
import { playInRealTime } from "./real-time";
import { runMenu } from "./restart-menu";

/** Catch: in real time at a terminal, and a tick to a line elsewhere. */
export const catchApp: GameScreens<CatchTypes> = {
  game: catchGame,
  stepMs: catchGame.ticks.interval,
  layouts: catchLayouts,
  menu: runMenu,
  restart: (launcher, played) => runMenu(launcher, played.record.options, played),
  play(stage): Promise<void> {
    const { ui, people } = stage;
    // Only to look keys up in: the table has the controls that queue them.
    const keys = new Controls({ bots: [0, 1].filter((seat) => !people.includes(seat)) });
    return ui instanceof Screen ? playInRealTime(stage, ui, keys) : playByLines(stage, keys);
  },
};
