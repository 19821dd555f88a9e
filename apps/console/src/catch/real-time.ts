import type { Controls } from "@games/catch";
import { TICK_MS } from "@games/common/catch";
import { Quit } from "../errors";
import { type Key, nameOf } from "../terminal/key-decoder";
import type { Screen } from "../ui/screen";
import { type CatchTable, catchLayouts } from "./scene";

/** Beats of the clock before the first tick, and to each number of the countdown. */
const COUNTDOWN_BEATS = 15;
const BEATS_A_COUNT = 5;
const LAST_LOOK_MS = 700;

/** Plays from the keyboard, against the clock. */
export async function playInRealTime(
  table: CatchTable,
  screen: Screen,
  controls: Controls,
): Promise<void> {
  const arrows = table.people.length === 1 ? "Arrows steer too. " : "";
  const help = `${arrows}Space pauses, q quits.`;
  let countdown = COUNTDOWN_BEATS;
  let isPaused = false;
  const firstStep = table.stepsPlayed;
  const banner = (): string => {
    if (isPaused) return "Paused. Space goes on.";
    return countdown > 0 ? `Ready... ${Math.ceil(countdown / BEATS_A_COUNT)}` : "";
  };
  const page = { title: table.title, help, layouts: () => catchLayouts(table, banner()) };

  let nextBeat = performance.now() + TICK_MS;
  screen.show(page);
  while (!table.session.outcome) {
    const before = `${table.session.revision} ${banner()}`;
    const wait = nextBeat - performance.now();
    // The clock goes first when it is due, so that a flood of keys cannot hold it up.
    const key = isPaused || wait > 0 ? await screen.key(isPaused ? undefined : wait) : undefined;
    const name = nameOf(key);
    if (name === "q") throw new Quit();
    if (name === "resize" || !screen.fits || [" ", "p", "escape"].includes(name)) {
      isPaused = name === "resize" || !screen.fits || !isPaused;
      controls.clear();
      nextBeat = performance.now() + TICK_MS;
    } else if (!key) {
      // After a stall the clock starts afresh, and does not race to catch up.
      nextBeat = Math.max(nextBeat, performance.now() - TICK_MS / 2) + TICK_MS;
      if (countdown > 0) countdown--;
      else beat(table, controls);
    } else if (!isPaused) {
      const pressed = browserName(key);
      if (controls.lookUp(pressed)) countdown = 0;
      const tick = controls.press(pressed);
      if (tick) table.step(tick);
    }
    if (`${table.session.revision} ${banner()}` === before) continue;
    // A notice may cover a part of the field, so it goes once the worms move.
    if (table.stepsPlayed === firstStep + 1) screen.notice("");
    screen.show(page);
  }
  await swallowSteering(screen, controls);
}

/** One beat of the clock: the bots that are due choose, and the queued turns are taken. */
export function beat(table: CatchTable, controls: Controls): void {
  const tick = controls.beat(...controls.botsDue.map((seat) => table.askBot(seat)));
  if (tick) table.step(tick);
}

/** Players are still steering when the game ends, and that must not reach a menu or the shell. */
async function swallowSteering(screen: Screen, controls: Controls): Promise<void> {
  for (;;) {
    const key = await screen.key(LAST_LOOK_MS);
    if (nameOf(key) === "q") throw new Quit();
    if (!key || !controls.lookUp(browserName(key))) return;
  }
}

/** `Controls` names keys as a browser does. */
function browserName(key: Key): string {
  return key.type === "key" ? `arrow${key.name}` : nameOf(key);
}
