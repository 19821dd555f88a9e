import { type CatchSetup, type CatchTypes, Controls, catchGame } from "@games/catch";
import {
  type GameScreens,
  HUMAN,
  type Launcher,
  opponentMenu,
  type Played,
  seedLine,
} from "@games/cli/internal/play";
import { wrap } from "@games/cli/internal/text";
import { choose, type MenuItem, type MenuSetup, Screen } from "@games/cli/internal/ui";
import { playByLines } from "./by-lines";
import { drawSmallField } from "./field";
import { catchLayouts } from "./layouts";
import { playInRealTime } from "./real-time";

type Entry = "play" | "opponent" | "hidden" | "fragile" | "glide" | "exit";
type Item = MenuItem<Entry>;

const HIDDEN_STEPS = [3, 6, 10];
const GOAL = "The first worm to touch the other wins.";
const HEADING_WIDTH = 42;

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

/** The start menu, which after the game `played` is the restart menu. It returns on Exit. */
async function runMenu(
  launcher: Launcher<CatchTypes>,
  given: CatchSetup,
  played?: Played<CatchTypes>,
): Promise<void> {
  const { ui } = launcher;
  const seat = played?.story.people[0] ?? 0;
  let { hidden, fragile, glide } = catchGame.rules.parseOptions(given);
  let opponent = played ? (played.lineup[1 - seat] ?? HUMAN) : "normal";
  let last = played;
  let entry: Entry | null = "play";
  while (entry !== null && entry !== "exit") {
    const setup = { hidden, fragile, glide };
    const menu = menuOf(opponent, setup, ui.isLive, last);
    entry = await choose<Entry>(ui, { ...menu, initial: entry });
    if (entry === "fragile") fragile = !fragile;
    else if (entry === "glide") glide = !glide;
    else if (entry === "hidden") hidden = HIDDEN_STEPS.find((step) => step > Number(hidden)) ?? 0;
    else if (entry === "opponent") {
      opponent = (await choose(ui, opponentMenu(catchGame, opponent))) ?? opponent;
    } else if (entry === "play") {
      last = await launcher.play(seat === 0 ? [HUMAN, opponent] : [opponent, HUMAN], setup);
    }
  }
}

function menuOf(
  opponent: string,
  setup: CatchSetup,
  isLive: boolean,
  last?: Played<CatchTypes>,
): MenuSetup<Entry> {
  const item = (value: Entry, label: string, note: string): Item => ({ value, label, note });
  const onOff = (isOn: boolean | undefined): string => (isOn ? "on" : "off");
  // A transcript has just printed the field and the outcome.
  const shown = isLive ? last : undefined;
  const news = shown?.story.newsSince(shown.record.steps.length - 1) ?? [];
  const heading = shown ? [shown.story.result, ...news, seedLine(shown.record.seed)] : [GOAL];
  return {
    title: "Catch",
    picture: shown && drawSmallField(shown.story.view),
    heading: heading.flatMap((line) => wrap(line, HEADING_WIDTH)),
    items: [
      { value: "play", label: last ? "Play again" : "Play" },
      item("opponent", `Opponent: ${opponent}`, "A bot, or a second person"),
      item("hidden", `Hidden squares: ${setup.hidden}`, "A + grows a worm, a - shortens it"),
      item("fragile", `Fragile: ${onOff(setup.fragile)}`, "A worm dies of touching itself"),
      item("glide", `Glide: ${onOff(setup.glide)}`, "Off: one key press, one step"),
      { value: "exit", label: "Exit" },
    ],
  };
}
