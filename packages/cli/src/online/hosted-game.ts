import type { Client, HostedGame, OnlineMatch } from "@games/client";
import type { GameTypes } from "@games/core";
import { plainScreens } from "../plain/plain-screens";
import type { GameScreens } from "../play/screens";

/** For a game whose rules only the server has: the drawings and words that it sends. */
export async function hostedScreens(
  client: Client,
  match: OnlineMatch<GameTypes>,
): Promise<GameScreens<GameTypes>> {
  const hosted = (await client.games()).find(({ id }) => id === match.game);
  const { id, title, instructions, tickInterval } = hosted as HostedGame;
  return plainScreens({
    title,
    instructions,
    // The server reads what is typed.
    rules: { id, parseAction: (text) => text },
    ticks: tickInterval === null ? undefined : { interval: tickInterval, idle: "" },
    render: () => match.text?.drawing ?? "",
    describeStep: (_events, { step }) =>
      match.text?.log[match.observation.log.findIndex((entry) => entry.step === step)] ?? [],
  });
}
