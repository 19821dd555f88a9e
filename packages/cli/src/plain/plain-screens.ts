import { describeLeavers } from "@games/common/wording";
import type { GameTypes, Seat } from "@games/core";
import { type Observation, renderView } from "@games/table";
import { spectatorPage } from "../play/pages";
import type { GameScreens } from "../play/screens";
import { NEVER_OUTDATED, type Stage } from "../play/stage";
import type { ShownGame, Story } from "../play/story";
import { paint } from "../terminal/style";
import { lastRows, safe, wrap } from "../terminal/text";
import { printable } from "../ui/transcript";
import { readCommand } from "../ui/typed-commands";
import { type Layout, plainLayouts } from "../ui/ui";

const BOT_PAUSE_MS = 500;
const STEP_MS = 700;
const MOST_LISTED = 500;
const HELP = "Type an action. Also: help (all the actions), resign, quit.";

/** From the roomiest layout to the most compact. */
const SIZES = [
  { columns: 76, newsRows: 10, actionRows: 4 },
  { columns: 76, newsRows: 5, actionRows: 3 },
  { columns: 76, newsRows: 2, actionRows: 1 },
  { columns: 46, newsRows: 3, actionRows: 2 },
  { columns: 28, newsRows: 1, actionRows: 1 },
];

/** Any game, by its own drawing and words, or else by its views and events as they are. */
export function plainScreens(game: ShownGame<GameTypes>): GameScreens<GameTypes> {
  return {
    game,
    stepMs: game.ticks?.interval ?? STEP_MS,
    layouts: (story) => drawPlain(story, { ...story.observation, legalActions: [] }, true),
    summary: (story) => printable(drawPlain(story, story.observation, false)),
    botDelay: () => BOT_PAUSE_MS,
    async play(stage): Promise<void> {
      const { people, ui } = stage;
      const showPublic = (): void => stage.show(spectatorPage(this, stage));
      const ask = async (seat: Seat): Promise<void> => {
        await stage.handOver(seat, showPublic);
        await askAction(stage, seat);
      };
      if (!game.ticks) return stage.takeTurns(ask, showPublic);
      // On ticks, everyone may act all the time.
      while (!stage.isOver) {
        const { waitingFor } = stage.observation;
        for (const seat of people) if (waitingFor.includes(seat) && !stage.isOver) await ask(seat);
        if (!ui.isLive || !people.some((seat) => waitingFor.includes(seat))) await stage.wait();
      }
    },
  };
}

async function askAction(stage: Stage<GameTypes>, seat: Seat): Promise<void> {
  const { people, ui } = stage;
  // A transcript has told the news already, unless some of it is for one of several people only.
  const withNews = ui.isLive || people.length > 1;
  const layouts = (): Layout[] => drawPlain(stage, stage.observe(seat), withNews);
  stage.show({ title: stage.title, help: HELP, layouts });
  const read = (text: string): Promise<void> => {
    const { legalActions } = stage.observe(seat);
    const help = `You may: ${listActions(legalActions)}. Also: resign, quit.`;
    if (!legalActions.includes(text)) readCommand(text, [], help);
    return stage.act(seat, text);
  };
  const isOutdated = stage.game.ticks && NEVER_OUTDATED;
  const prompt = `${stage.names[seat]}, your move:`;
  const isSecret = people.length > 1 && stage.observation.waitingFor.length > 1;
  await stage.ask(seat, { prompt, isSecret, read }, isOutdated);
}

function drawPlain(
  story: Story<GameTypes>,
  observation: Observation<GameTypes>,
  withNews: boolean,
): Layout[] {
  const { view, legalActions, waitingFor, left } = observation;
  const drawing = renderView(story.game, view).trimEnd().split(/\r?\n/).map(safe);
  const waiting = waitingFor.map((seat) => story.names[seat]).join(", ");
  const next =
    legalActions.length > 0
      ? `You may: ${paint.bold(safe(listActions(legalActions)))}`
      : story.result || paint.dim(waiting && `Waiting for ${waiting}.`);
  const drawings = SIZES.map(({ columns, newsRows, actionRows }) => {
    const news = story.news(newsRows, observation).flatMap((line) => wrap(line, columns));
    const lines = wrap(next, columns);
    const isCut = legalActions.length > 0 && lines.length > actionRows;
    return [
      // A game's own drawing would be garbled by breaking its lines.
      ...(story.game.render ? drawing : drawing.flatMap((line) => wrap(line, columns))),
      ...(withNews && news.length > 0
        ? ["", ...lastRows(news, Math.min(news.length, newsRows))]
        : []),
      "",
      ...(left.length > 0 ? wrap(describeLeavers(left, story.names), columns) : []),
      ...(isCut ? [...lines.slice(0, actionRows), paint.dim("and more: type help")] : lines),
    ];
  });
  return plainLayouts(...drawings);
}

function listActions(actions: readonly string[]): string {
  const more = actions.length - MOST_LISTED;
  return actions.slice(0, MOST_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
