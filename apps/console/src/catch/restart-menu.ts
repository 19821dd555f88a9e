import { type CatchSetup, type CatchTypes, catchRules } from "@games/catch";
import type { GameApp } from "../table/game-app";
import { seedLine } from "../table/results";
import { HUMAN, opponents } from "../table/seating";
import type { Stage } from "../table/stage";
import { paint } from "../terminal/style";
import { wrap } from "../terminal/text";
import { choose, type MenuSetup } from "../ui/menu";
import { drawSmallField } from "./field";
import type { CatchTable } from "./scene";

type Entry = "play" | "opponent" | "hidden" | "fragile" | "glide" | "exit";

const HIDDEN_STEPS = [3, 6, 10];
const HEADING_WIDTH = 42;

/** The start menu, which after the game `played` is the restart menu. It returns on Exit. */
export async function runMenu(
  app: GameApp<CatchTypes>,
  stage: Stage,
  given: CatchSetup,
  played?: CatchTable,
): Promise<void> {
  const { ui } = stage;
  const seat = played?.people[0] ?? 0;
  let { hidden, fragile, glide } = catchRules.parseOptions(given);
  let opponent = played?.seating[1 - seat] ?? "normal";
  let last = played;
  let entry: Entry | null = "play";
  while (entry !== null && entry !== "exit") {
    const setup = { hidden, fragile, glide };
    entry = await choose<Entry>(ui, { ...menuOf(opponent, setup, last), initial: entry });
    if (entry === "fragile") fragile = !fragile;
    else if (entry === "glide") glide = !glide;
    else if (entry === "hidden") hidden = HIDDEN_STEPS.find((step) => step > Number(hidden)) ?? 0;
    else if (entry === "opponent") {
      const items = opponents(app.id, app.bots);
      const menu = { title: "Catch: against whom?", items, initial: opponent };
      opponent = (await choose(ui, menu)) ?? opponent;
    } else if (entry === "play") {
      last = stage.newTable(app, seat === 0 ? [HUMAN, opponent] : [opponent, HUMAN], setup);
      await stage.play(last);
    }
  }
}

function menuOf(opponent: string, setup: CatchSetup, last?: CatchTable): MenuSetup<Entry> {
  const onOff = (isOn: boolean | undefined): string => (isOn ? "on" : "off");
  // A transcript has just printed the field and the outcome.
  const shown = last?.ui.isLive ? last : undefined;
  const heading = shown
    ? [shown.result, ...shown.lastNews, paint.dim(seedLine(shown))]
    : ["The first worm to touch the other wins."];
  return {
    title: "Catch",
    picture: shown && drawSmallField(shown.session.view(null)),
    heading: heading.flatMap((line) => wrap(line, HEADING_WIDTH)),
    items: [
      { value: "play", label: last ? "Play again" : "Play" },
      { value: "opponent", label: `Opponent: ${opponent}`, note: "A bot, or a second person" },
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
