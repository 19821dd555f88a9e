import type { CatchTypes, Controls } from "@games/catch";
import { Quit } from "@games/cli/internal/commands";
import { NEVER_OUTDATED, type Stage } from "@games/cli/internal/play";
import { type Key, nameOf } from "@games/cli/internal/terminal";
import { refuse, type Screen } from "@games/cli/internal/ui";
import { catchLayouts } from "./layouts";

const COUNT_FROM = 3;
/** Each number of the countdown stays this long. */
const COUNT_MS = 625;
/** How often the loop looks up from the keys, for the countdown and the end. */
const POLL_MS = 100;
const LAST_LOOK_MS = 700;
const PAUSE_KEYS = [" ", "p", "escape"];
/** The table serves its own commands, and Enter alone goes back to steering. */
const COMMAND = {
  prompt: "Command:",
  isOptional: true,
  commands: { "": (): void => {} },
  read: refuse("Type resign, draw, accept, decline or claim, or press Enter to steer."),
};

/** Hands the keys to the table, which keeps the time. */
export async function playInRealTime(
  stage: Stage<CatchTypes>,
  screen: Screen,
  keys: Controls,
): Promise<void> {
  const { controls } = stage.sitting;
  const arrows = stage.people.length === 1 ? "Arrows steer too. " : "";
  const help = `${arrows}${stage.isOnline ? "Enter for a command, such as resign" : "Space pauses"}, q quits.`;
  const page = { ...stage.page(help), layouts: () => catchLayouts(stage, bannerOf(stage)) };
  const firstStep = stage.observation.step;
  let shown = "";
  let hasMoved = false;

  controls?.resume(COUNT_FROM * COUNT_MS);
  stage.show(page);
  while (!stage.isOver) {
    const key = await screen.key(POLL_MS);
    const name = nameOf(key);
    const steering = key && keys.lookUp(browserName(key));
    const { isPaused, step } = stage.observation;
    if (name === "q") throw new Quit();
    if (stage.isOver) break;
    if (name === "resize" || !screen.fits) controls?.pause();
    else if (name === "enter" && stage.isOnline) {
      await stage.ask(null, COMMAND, NEVER_OUTDATED);
      stage.show(page);
    } else if (PAUSE_KEYS.includes(name)) {
      if (isPaused) controls?.resume();
      else controls?.pause();
    } else if (steering && !isPaused) {
      if (countdownOf(stage) > 0) controls?.resume();
      // A press that comes too early or too late does not matter.
      stage.act(steering.seat, steering.direction).catch(() => {});
    }
    // A notice may cover a part of the field, so it goes once the worms move.
    if (!hasMoved && step > firstStep) screen.notice("");
    hasMoved = step > firstStep;
    if (shown !== bannerOf(stage)) stage.show(page);
    shown = bannerOf(stage);
  }
  await swallowSteering(screen, keys);
}

/** The milliseconds until the worms start. */
function countdownOf(stage: Stage<CatchTypes>): number {
  return (stage.observation.startsAt ?? 0) - stage.sitting.shared.now();
}

function bannerOf(stage: Stage<CatchTypes>): string {
  if (stage.observation.isPaused) return stage.isOnline ? "" : "Paused. Space goes on.";
  const countdown = countdownOf(stage);
  return countdown > 0 ? `Ready... ${Math.ceil(countdown / COUNT_MS)}` : "";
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
