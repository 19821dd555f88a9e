import type { Client, HostedGame, OnlineMatch } from "@games/client";
import type { GameTypes } from "@games/core";
import type { GameScreens } from "../play/screens";
import type { ShownGame } from "../play/story";
import { printable } from "../ui/transcript";
import type { Ui } from "../ui/ui";
import { drawPlain } from "./draw-plain";
import { PlainPlay } from "./plain-play";

const BOT_PAUSE_MS = 500;
const STEP_MS = 700;

/** The screens of a game that has none of its own. */
export function plainScreens(game: ShownGame<GameTypes>, { isLive }: Ui): GameScreens<GameTypes> {
  return {
    game,
    stepMs: game.ticks?.interval ?? STEP_MS,
    layouts: (story) => drawPlain(story, story.observation, { withNews: true, isLive }),
    summary: (story) => printable(drawPlain(story, story.observation, {})),
    botDelay: () => BOT_PAUSE_MS,
    play: (stage) => new PlainPlay(stage).run(),
  };
}

/** For a game whose rules only the server has: the drawings and words that it sends. */
export async function hostedScreens(
  client: Client,
  match: OnlineMatch<GameTypes>,
  ui: Ui,
): Promise<GameScreens<GameTypes>> {
  const hosted = (await client.games()).find(({ id }) => id === match.game);
  const { id, title, instructions, tickInterval } = hosted as HostedGame;
  const game: ShownGame<GameTypes> = {
    title,
    instructions,
    // The server reads what is typed.
    rules: { id, parseAction: (text) => text },
    ticks: tickInterval === null ? undefined : { interval: tickInterval, idle: "" },
    render: () => match.text?.drawing ?? "",
    describeStep: (_events, { step }) =>
      match.text?.log[match.observation.log.findIndex((entry) => entry.step === step)] ?? [],
  };
  return plainScreens(game, ui);
}
