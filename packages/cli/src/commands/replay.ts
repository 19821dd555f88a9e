import type { GameTypes } from "@games/core";
import { Playback, Sitting } from "@games/table";
import type { Catalog } from "../catalog";
import { openScreens } from "../entry";
import { ignoreAbort } from "../errors";
import { openSaved } from "../files/record-file";
import type { GameFlags } from "../play/lineup";
import { Story } from "../play/story";
import { nameOf } from "../terminal/key-decoder";
import { printJson } from "../terminal/output";
import { safe } from "../terminal/text";
import { withUi } from "../ui/open-ui";
import { Screen } from "../ui/screen";
import type { Ui } from "../ui/ui";

const HELP = "Arrows step, PgUp and PgDn jump, Home and End, Space plays, q quits.";

/** How many steps each key goes forward. */
const MOVES: Readonly<Record<string, number>> = {
  right: 1,
  down: 1,
  enter: 1,
  n: 1,
  left: -1,
  up: -1,
  backspace: -1,
  b: -1,
  "page-down": 10,
  "page-up": -10,
  end: Infinity,
  home: -Infinity,
};

interface Replay {
  readonly playback: Playback<GameTypes>;
  readonly story: Story<GameTypes>;
  /** Goes to a step by way of the one before it, for what there is to say of it. */
  goTo(step: number, signal?: AbortSignal): { actions: string; verdict?: Promise<string> };
}

/** `games replay`: steps through a saved game by keys, or tells it from start to end. */
export async function replay(catalog: Catalog, path: string, flags: GameFlags): Promise<void> {
  const { entry, record, outcome } = await openSaved(path, catalog, flags.game);
  if (flags.json) return printJson({ outcome, record });
  await withUi(flags, async (ui) => {
    const screens = await openScreens(entry, ui);
    const playback = new Playback(entry.game, record, { names: screens.seatNames });
    const sitting = new Sitting([], (seat) => playback.connect(seat));
    const story = new Story(screens, sitting, outcome !== null);
    story.teams = entry.game.teams?.(record.options) ?? [];
    const goTo: Replay["goTo"] = (step, signal) => {
      playback.seek(step - 1);
      const actions = record.steps[step - 1];
      if (!actions) return { actions: "" };
      const { view, waitingFor } = playback.observe(null);
      playback.seek(step);
      const moves = waitingFor.map((seat, at) => `${story.names[seat]}: ${actions[at]}`);
      return {
        // A game on the plain screen may have no events, so its actions are told too.
        actions: entry.open ? "" : `${step}. ${moves.join(", ") || "Chance"}`,
        verdict: screens.judge?.(view, actions, signal),
      };
    };
    const shown = { playback, story, goTo };
    await (ui instanceof Screen ? browse(shown, ui) : tellAll(shown, ui));
    playback.seek(playback.length);
    story.keepResult(ui, record.seed);
  });
}

async function browse({ playback, story, goTo }: Replay, screen: Screen): Promise<void> {
  let judging = new AbortController();
  let isPlaying = false;
  try {
    for (;;) {
      const title = `${story.title}: step ${playback.step} of ${playback.length}`;
      screen.show({ ...story.page(HELP), title });
      const key = await screen.key(isPlaying ? story.look.stepMs : undefined);
      const name = nameOf(key);
      if (name === "q" || name === "escape") return;
      const move = key ? (MOVES[name] ?? 0) : 1;
      const step = Math.min(playback.length, Math.max(0, playback.step + move));
      if (step !== playback.step) {
        judging.abort();
        judging = new AbortController();
        const { actions, verdict } = goTo(step, judging.signal);
        screen.notice(actions);
        void verdict?.then((text) => screen.notice(text), ignoreAbort);
      }
      if (name === " ") isPlaying = !isPlaying;
      else if (key && move) isPlaying = false;
      isPlaying &&= step < playback.length;
    }
  } finally {
    judging.abort();
  }
}

/** Without a keyboard, it tells every step in order. */
async function tellAll({ playback, story, goTo }: Replay, ui: Ui): Promise<void> {
  for (let step = 1; step <= playback.length; step++) {
    const { actions, verdict } = goTo(step);
    const news = story.newsSince(step - 1);
    ui.tell(actions ? [safe(actions), ...news.map((line) => `   ${line}`)] : news);
    if (verdict) ui.tell([`   ${await verdict}`]);
    await ui.pause(news.length > 0 ? story.look.stepMs : 0);
  }
}
