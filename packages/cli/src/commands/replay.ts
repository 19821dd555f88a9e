import type { GameTypes } from "@games/core";
import { Playback, Sitting } from "@games/table";
import type { Catalog } from "../catalog";
import { openScreens } from "../entry";
import { ignoreAbort } from "../errors";
import { loadEntry } from "../files/game-module";
import { openRecord } from "../files/record-file";
import type { GameFlags } from "../play/lineup";
import { keepResult, spectatorPage } from "../play/pages";
import type { GameScreens } from "../play/screens";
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
  readonly screens: GameScreens<GameTypes>;
  readonly playback: Playback<GameTypes>;
  readonly story: Story<GameTypes>;
  /** A game on the plain screen may have no events, so its actions are told too. */
  readonly tellsActions: boolean;
}

/** `games replay`: steps through a saved game by keys, or tells it from start to end. */
export async function replay(catalog: Catalog, path: string, flags: GameFlags): Promise<void> {
  const game = flags.game ? await loadEntry(flags.game, catalog) : undefined;
  const saved = openRecord(path, catalog, game);
  const { record } = saved.playback;
  const { outcome } = saved.playback.observe(null);
  if (flags.json) return printJson({ outcome, record });
  await withUi(flags, async (ui) => {
    const screens = await openScreens(saved.entry, ui);
    const playback = new Playback(saved.entry.game, record, { names: screens.seatNames });
    const sitting = new Sitting([], (seat) => playback.connect(seat));
    const story = new Story(screens, sitting, outcome !== null);
    story.teams = saved.entry.game.teams?.(playback.record.options) ?? [];
    const shown = { screens, playback, story, tellsActions: !saved.entry.open };
    await (ui instanceof Screen ? browse(shown, ui) : tellAll(shown, ui));
    playback.seek(playback.length);
    keepResult(screens, story, ui, record.seed);
  });
}

async function browse(shown: Replay, screen: Screen): Promise<void> {
  const { screens, playback, story } = shown;
  let judging = new AbortController();
  let isPlaying = false;
  try {
    for (;;) {
      const title = `${story.title}: step ${playback.step} of ${playback.length}`;
      screen.show({ ...spectatorPage(screens, story, HELP), title });
      const key = await screen.key(isPlaying ? screens.stepMs : undefined);
      const name = nameOf(key);
      if (name === "q" || name === "escape") return;
      const move = key ? (MOVES[name] ?? 0) : 1;
      const step = Math.min(playback.length, Math.max(0, playback.step + move));
      if (step !== playback.step) {
        judging.abort();
        judging = new AbortController();
        const { actions, verdict } = goTo(shown, step, judging.signal);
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
async function tellAll(shown: Replay, ui: Ui): Promise<void> {
  for (let step = 1; step <= shown.playback.length; step++) {
    const { actions, verdict } = goTo(shown, step);
    const news = shown.story.newsSince(step - 1);
    ui.tell(actions ? [safe(actions), ...news.map((line) => `   ${line}`)] : news);
    if (verdict) ui.tell([`   ${await verdict}`]);
    await ui.pause(news.length > 0 ? shown.screens.stepMs : 0);
  }
}

/** Goes to a step by way of the one before it, for what there is to say of it. */
function goTo(
  { screens, playback, story, tellsActions }: Replay,
  step: number,
  signal?: AbortSignal,
): { actions: string; verdict?: Promise<string> } {
  playback.seek(step - 1);
  const actions = playback.record.steps[step - 1];
  if (!actions) return { actions: "" };
  const { view, waitingFor } = playback.observe(null);
  playback.seek(step);
  const moves = waitingFor.map((seat, at) => `${story.names[seat]}: ${actions[at]}`);
  return {
    actions: tellsActions ? `${step}. ${moves.join(", ") || "Chance"}` : "",
    verdict: screens.judge?.(view, actions, signal),
  };
}
