import type { CatchTypes, Controls } from "@games/catch";
import { Quit } from "../errors";
import { NEVER_OUTDATED, type Sitting } from "../table/sitting";
import { type Key, nameOf } from "../terminal/key-decoder";
import type { Screen } from "../ui/screen";
import { readCommand } from "../ui/typed-commands";
import { Refusal } from "../ui/ui";
import { catchLayouts } from "./layouts";

const COUNT_FROM = 3;
/** Each number of the countdown stays this long. */
const COUNT_MS = 625;
/** How often the loop looks up from the keys, for the countdown and the end. */
const POLL_MS = 100;
const LAST_LOOK_MS = 700;
const PAUSE_KEYS = [" ", "p", "escape"];
const COMMANDS = "Type resign, draw, accept, decline or claim, or press Enter to steer.";

/** Hands the keys to the table, which keeps the time. */
export async function playInRealTime(
  sitting: Sitting<CatchTypes>,
  screen: Screen,
  keys: Controls,
): Promise<void> {
  const arrows = sitting.people.length === 1 ? "Arrows steer too. " : "";
  const help = `${arrows}${sitting.isOnline ? "Enter for a command, such as resign" : "Space pauses"}, q quits.`;
  const page = {
    title: sitting.title,
    help,
    layouts: () => catchLayouts(sitting, bannerOf(sitting)),
  };
  const firstStep = sitting.observation.step;
  let shown = "";
  let hasMoved = false;

  sitting.resume(COUNT_FROM * COUNT_MS);
  sitting.show(page);
  while (!sitting.isOver) {
    const key = await screen.key(POLL_MS);
    const name = nameOf(key);
    const steering = key && keys.lookUp(browserName(key));
    const { isPaused, step } = sitting.observation;
    if (name === "q") throw new Quit();
    if (sitting.isOver) break;
    if (name === "resize" || !screen.fits) sitting.pause();
    else if (name === "enter" && sitting.isOnline) {
      await sitting.ask(null, { prompt: "Command:", isOptional: true, read }, NEVER_OUTDATED);
      sitting.show(page);
    } else if (PAUSE_KEYS.includes(name)) {
      if (isPaused) sitting.resume();
      else sitting.pause();
    } else if (steering && !isPaused) {
      if (countdownOf(sitting) > 0) sitting.resume();
      // A press that comes too early or too late does not matter.
      sitting.act(steering.seat, steering.direction).catch(() => {});
    }
    // A notice may cover a part of the field, so it goes once the worms move.
    if (!hasMoved && step > firstStep) screen.notice("");
    hasMoved = step > firstStep;
    if (shown !== bannerOf(sitting)) sitting.show(page);
    shown = bannerOf(sitting);
  }
  await swallowSteering(screen, keys);
}

/** The milliseconds until the worms start. */
function countdownOf(sitting: Sitting<CatchTypes>): number {
  return (sitting.observation.startsAt ?? 0) - sitting.connection(null).now();
}

function bannerOf(sitting: Sitting<CatchTypes>): string {
  if (sitting.observation.isPaused) return sitting.isOnline ? "" : "Paused. Space goes on.";
  const countdown = countdownOf(sitting);
  return countdown > 0 ? `Ready... ${Math.ceil(countdown / COUNT_MS)}` : "";
}

/** The table serves its own commands, and Enter alone goes back to steering. */
function read(text: string): void {
  if (text !== "" && !readCommand(text, [], COMMANDS)) throw new Refusal(COMMANDS);
}

/** Players are still steering when the game ends, and that must not reach a menu or the shell. */
async function swallowSteering(screen: Screen, keys: Controls): Promise<void> {
  for (;;) {
    const key = await screen.key(LAST_LOOK_MS);
    if (nameOf(key) === "q") throw new Quit();
    if (!key || !keys.lookUp(browserName(key))) return;
  }
}

/** `Controls` names keys as a browser does. */
function browserName(key: Key): string {
  return key.type === "key" ? `arrow${key.name}` : nameOf(key);
}
