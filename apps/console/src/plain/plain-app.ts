import { describeLeavers } from "@games/common/wording";
import type { GameDefinition, GameTypes, Seat } from "@games/core";
import { type Observation, renderView } from "@games/table";
import type { GameApp } from "../table/game-app";
import { spectatorPage } from "../table/pages";
import type { Scene } from "../table/scene";
import { NEVER_OUTDATED, type Sitting } from "../table/sitting";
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
export class PlainApp implements GameApp<GameTypes> {
  readonly game: GameDefinition<GameTypes>;
  readonly stepMs: number;

  constructor(game: GameDefinition<GameTypes>) {
    this.game = game;
    this.stepMs = game.ticks?.interval ?? STEP_MS;
  }

  layouts(scene: Scene<GameTypes>): Layout[] {
    return drawPlain(scene, { ...scene.observation, legalActions: [] }, true);
  }

  summary(scene: Scene<GameTypes>): string[] {
    return printable(drawPlain(scene, scene.observation, false));
  }

  botDelay(): number {
    return BOT_PAUSE_MS;
  }

  async play(sitting: Sitting<GameTypes>): Promise<void> {
    const { people, ui } = sitting;
    /** The person who last had the screen. */
    let seated: Seat | undefined;
    const ask = async (seat: Seat): Promise<void> => {
      if (people.length > 1 && seat !== seated && hasSecrets(sitting)) {
        sitting.show(spectatorPage(this, sitting));
        await ui.waitForEnter(`Hand over to ${sitting.names[seat]}, who then presses Enter.`);
      }
      seated = seat;
      await askAction(sitting, seat);
    };
    if (!this.game.ticks) {
      return sitting.takeTurns(ask, () => sitting.show(spectatorPage(this, sitting)));
    }
    // On ticks, everyone may act all the time.
    while (!sitting.isOver) {
      const { waitingFor } = sitting.observation;
      for (const seat of people) if (waitingFor.includes(seat) && !sitting.isOver) await ask(seat);
      if (!ui.isLive || !people.some((seat) => waitingFor.includes(seat))) await sitting.wait();
    }
  }
}

/** Whether anyone here knows more than a spectator does. */
function hasSecrets({ people, observe }: Sitting<GameTypes>): boolean {
  const known = (seat: Seat | null): string => {
    const { view, log } = observe(seat);
    return JSON.stringify([view, log]);
  };
  return people.some((seat) => known(seat) !== known(null));
}

async function askAction(sitting: Sitting<GameTypes>, seat: Seat): Promise<void> {
  const { people, ui } = sitting;
  // A transcript has told the news already, unless some of it is for one of several people only.
  const withNews = ui.isLive || people.length > 1;
  const layouts = (): Layout[] => drawPlain(sitting, sitting.observe(seat), withNews);
  sitting.show({ title: sitting.title, help: HELP, layouts });
  const read = (text: string): Promise<void> => {
    const { legalActions } = sitting.observe(seat);
    const help = `You may: ${listActions(legalActions)}. Also: resign, quit.`;
    if (!legalActions.includes(text)) readCommand(text, [], help);
    return sitting.act(seat, text);
  };
  const isOutdated = sitting.game.ticks && NEVER_OUTDATED;
  const prompt = `${sitting.names[seat]}, your move:`;
  const isSecret = people.length > 1 && sitting.observation.waitingFor.length > 1;
  await sitting.ask(seat, { prompt, isSecret, read }, isOutdated);
}

function drawPlain(
  scene: Scene<GameTypes>,
  observation: Observation<GameTypes>,
  withNews: boolean,
): Layout[] {
  const { view, legalActions, waitingFor, left } = observation;
  const drawing = renderView(scene.game, view).trimEnd().split(/\r?\n/).map(safe);
  const waiting = waitingFor.map((seat) => scene.names[seat]).join(", ");
  const next =
    legalActions.length > 0
      ? `You may: ${paint.bold(safe(listActions(legalActions)))}`
      : scene.result || paint.dim(waiting && `Waiting for ${waiting}.`);
  const drawings = SIZES.map(({ columns, newsRows, actionRows }) => {
    const news = scene.news(newsRows, observation).flatMap((line) => wrap(line, columns));
    const lines = wrap(next, columns);
    const isCut = legalActions.length > 0 && lines.length > actionRows;
    return [
      // A game's own drawing would be garbled by breaking its lines.
      ...(scene.game.render ? drawing : drawing.flatMap((line) => wrap(line, columns))),
      ...(withNews && news.length > 0
        ? ["", ...lastRows(news, Math.min(news.length, newsRows))]
        : []),
      "",
      ...(left.length > 0 ? wrap(describeLeavers(left, scene.names), columns) : []),
      ...(isCut ? [...lines.slice(0, actionRows), paint.dim("and more: type help")] : lines),
    ];
  });
  return plainLayouts(...drawings);
}

function listActions(actions: readonly string[]): string {
  const more = actions.length - MOST_LISTED;
  return actions.slice(0, MOST_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
