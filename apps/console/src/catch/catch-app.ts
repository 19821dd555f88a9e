import {
  type CatchEvent,
  type CatchSetup,
  type CatchTypes,
  Controls,
  catchBots,
  catchRules,
} from "@games/catch";
import { describeEvent, WORM_NAMES } from "@games/common/catch";
import type { GameApp } from "../table/game-app";
import { opponents, type Stage, seedLine } from "../table/stage";
import { HUMAN } from "../table/table";
import { paint } from "../terminal/style";
import { wrap } from "../terminal/text";
import { choose, type MenuSetup } from "../ui/menu";
import { Screen } from "../ui/screen";
import type { Layout } from "../ui/ui";
import { playByLines } from "./by-lines";
import { drawSmallField } from "./field";
import { playInRealTime, TICK_MS } from "./real-time";
import { type CatchTable, catchLayouts } from "./scene";

type Entry = "play" | "opponent" | "hidden" | "fragile" | "glide" | "exit";

const HIDDEN_STEPS = [3, 6, 10];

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

  /** The start menu, which after a game is the restart menu. */
  async menu(stage: Stage, given: CatchSetup): Promise<void> {
    const { ui } = stage;
    let { hidden, fragile, glide } = catchRules.parseOptions(given);
    let opponent = "normal";
    let last: CatchTable | undefined;
    let entry: Entry | null = "play";
    while (entry !== null && entry !== "exit") {
      const setup = { hidden, fragile, glide };
      entry = await choose<Entry>(ui, { ...restartMenu(opponent, setup, last), initial: entry });
      if (entry === "fragile") fragile = !fragile;
      else if (entry === "glide") glide = !glide;
      else if (entry === "hidden") hidden = HIDDEN_STEPS.find((step) => step > Number(hidden)) ?? 0;
      else if (entry === "opponent") {
        const menu = { title: "Catch: against whom?", items: opponents(this), initial: opponent };
        opponent = (await choose(ui, menu)) ?? opponent;
      } else if (entry === "play") {
        last = stage.newTable(this, [HUMAN, opponent], setup);
        await stage.play(last);
      }
    }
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

function restartMenu(opponent: string, setup: CatchSetup, last?: CatchTable): MenuSetup<Entry> {
  const onOff = (isOn: boolean | undefined): string => (isOn ? "on" : "off");
  const verdict = last && [last.result, paint.dim(seedLine(last))];
  const rules = ["The first worm to touch the other wins."];
  // A transcript has just printed the field and the outcome.
  const isShown = last?.ui.isLive;
  return {
    title: "Catch",
    picture: isShown ? drawSmallField(last.session.view(null)) : undefined,
    heading: (isShown && verdict ? verdict : rules).flatMap((line) => wrap(line, 40)),
    items: [
      { value: "play", label: last ? "Play again" : "Play" },
      { value: "opponent", label: `Opponent: ${opponent}`, note: "You are red" },
      {
        value: "hidden",
        label: `Hidden squares: ${setup.hidden}`,
        note: "A + grows a worm, a - shortens it",
      },
      {
        value: "fragile",
        label: `Fragile: ${onOff(setup.fragile)}`,
        note: "A worm dies of touching itself",
      },
      {
        value: "glide",
        label: `Glide: ${onOff(setup.glide)}`,
        note: "Off: one key press, one step",
      },
      { value: "exit", label: "Exit" },
    ],
  };
}
