import { openRecord } from "../files/record-file";
import { keepResult } from "../table/results";
import { Review } from "../table/review";
import { type GameFlags, Stage } from "../table/stage";
import { nameOf } from "../terminal/key-decoder";
import { printJson } from "../terminal/output";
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

/** `games replay`: steps through a saved game by keys, or tells it from start to end. */
export async function replay(path: string, flags: GameFlags): Promise<void> {
  const stage = new Stage(flags);
  const { ui } = stage;
  const saved = await openRecord(path, ui);
  if (flags.json) return printJson({ outcome: saved.outcome, record: saved.record });
  const review = new Review(saved, ui);
  await stage.run(async () => {
    await (ui instanceof Screen ? browse(review, ui) : tellAll(review, ui));
    review.goTo(review.length);
    keepResult(review.table);
  });
}

async function browse(review: Review, screen: Screen): Promise<void> {
  let isPlaying = false;
  for (;;) {
    const { table, length } = review;
    const title = `${table.title}: step ${table.stepsPlayed} of ${length}`;
    screen.show({ ...table.page(HELP), title });
    screen.notice(review.verdict);
    const key = await screen.key(isPlaying ? table.app.stepMs : undefined);
    const name = nameOf(key);
    if (name === "q" || name === "escape") return;
    const move = key ? MOVES[name] : 1;
    if (move) review.goTo(table.stepsPlayed + move);
    if (name === " ") isPlaying = !isPlaying;
    else if (key && move) isPlaying = false;
    isPlaying &&= review.table.stepsPlayed < length;
  }
}

/** Without a keyboard, it tells every step in order. */
async function tellAll(review: Review, ui: Ui): Promise<void> {
  for (let step = 1; step <= review.length; step++) {
    review.goTo(step);
    const { lastNews, app } = review.table;
    ui.tell(review.verdict ? [...lastNews, `   ${review.verdict}`] : lastNews);
    await ui.pause(lastNews.length > 0 ? app.stepMs : 0);
  }
}
