import {
  type CatchEvent,
  type CatchSetup,
  type CatchTypes,
  Controls,
  catchBots,
  catchRules,
} from "@games/catch";
import { describeEvent, TICK_MS, WORM_NAMES } from "@games/common/catch";
import type { GameApp } from "../table/game-app";
import type { Stage } from "../table/stage";
import { Screen } from "../ui/screen";
import type { Layout } from "../ui/ui";
import { playByLines } from "./by-lines";
import { playInRealTime } from "./real-time";
import { runMenu } from "./restart-menu";
import { type CatchTable, catchLayouts } from "./scene";

/** Catch: in real time at a terminal, and a tick to a line elsewhere. */
export class CatchApp implements GameApp<CatchTypes> {
  readonly id = "catch";
  readonly rules = catchRules;
  readonly bots = catchBots;
  readonly stepMs = TICK_MS;
  readonly saveWithinMs = 500;

  seatNames(): readonly string[] {
    return WORM_NAMES;
  }

  narrate(table: CatchTable, events: readonly CatchEvent[]): string[] {
    return events.flatMap((event) => describeEvent(event, table.names) ?? []);
  }

  layouts(table: CatchTable): Layout[] {
    return catchLayouts(table);
  }

  menu(stage: Stage, given: CatchSetup): Promise<void> {
    return runMenu(this, stage, given);
  }

  restart(stage: Stage, played: CatchTable): Promise<void> {
    return runMenu(this, stage, played.session.record().options, played);
  }

  play(table: CatchTable): Promise<void> {
    const { ui, people, session } = table;
    const bots = [0, 1].filter((seat) => !people.includes(seat));
    const controls = new Controls({ glide: session.view(null).glide, bots });
    return ui instanceof Screen
      ? playInRealTime(table, ui, controls)
      : playByLines(table, controls);
  }

  /** Without glide, only one worm moves in a tick, also when both are bots. */
  botActions(table: CatchTable): CatchTypes["action"][] {
    const controls = new Controls({ glide: table.session.view(null).glide, bots: [0, 1] });
    // Whose turn it is follows from the tick, so that a resumed game goes on as an unbroken one.
    if (table.stepsPlayed % 2 === 1) controls.beat(...controls.botsDue.map(() => "none" as const));
    return controls.beat(...controls.botsDue.map((seat) => table.askBot(seat))) ?? [];
  }
}
