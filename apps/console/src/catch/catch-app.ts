import { type CatchSetup, type CatchTypes, Controls, catchGame } from "@games/catch";
import type { GameApp, Launcher, Played } from "../table/game-app";
import type { Scene } from "../table/scene";
import type { Sitting } from "../table/sitting";
import { Screen } from "../ui/screen";
import type { Layout } from "../ui/ui";
import { playByLines } from "./by-lines";
import { catchLayouts } from "./layouts";
import { playInRealTime } from "./real-time";
import { runMenu } from "./restart-menu";

/** Catch: in real time at a terminal, and a tick to a line elsewhere. */
export class CatchApp implements GameApp<CatchTypes> {
  readonly game = catchGame;
  readonly stepMs = catchGame.ticks.interval;

  layouts(scene: Scene<CatchTypes>): Layout[] {
    return catchLayouts(scene);
  }

  menu(launcher: Launcher<CatchTypes>, given: CatchSetup): Promise<void> {
    return runMenu(launcher, given);
  }

  restart(launcher: Launcher<CatchTypes>, played: Played<CatchTypes>): Promise<void> {
    return runMenu(launcher, played.record.options, played);
  }

  play(sitting: Sitting<CatchTypes>): Promise<void> {
    const { ui, people } = sitting;
    // Only to look keys up in: the table has the controls that queue them.
    const keys = new Controls({ bots: [0, 1].filter((seat) => !people.includes(seat)) });
    return ui instanceof Screen ? playInRealTime(sitting, ui, keys) : playByLines(sitting, keys);
  }
}
