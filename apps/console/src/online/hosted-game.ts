import type { HostedGame, OnlineMatch } from "@games/client";
import type { GameDefinition, GameTypes, Ruleset } from "@games/core";

/** Stands in for a game whose rules only the server has, with the drawings and words that it sends. */
export function definitionOf(
  { id, title, tickInterval }: HostedGame,
  match: OnlineMatch<GameTypes>,
): GameDefinition<GameTypes> {
  return {
    title,
    // All that a screen asks of the rules. The server reads what is typed.
    rules: { id, parseAction: (text) => text } as Ruleset<GameTypes>,
    ticks: tickInterval === null ? undefined : { interval: tickInterval, idle: "" },
    render: () => match.text?.drawing ?? "",
    describeStep: (_events, { step }) =>
      match.text?.log[match.observation.log.findIndex((entry) => entry.step === step)] ?? [],
  };
}
