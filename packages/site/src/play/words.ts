import type { GameDefinition, GameTypes } from "@games/core";
import { describeLogEntry, describeOutcome, type Observation } from "@games/table";
import type { WebGame } from "./web-game";

/** The last step's events as sentences, in the definition's words. */
export function describeEvents<T extends GameTypes>(
  game: GameDefinition<T>,
  observation: Observation<T>,
): string {
  if (observation.events.length === 0) return "";
  const lines = describeLogEntry(game, observation, observation);
  return lines.map((line) => (/[.!?]$/.test(line) ? line : `${line}.`)).join(" ");
}

/** The last step in words, for screen readers and replays. */
export function describeLastStep(game: WebGame, observation: Observation<GameTypes>): string {
  return game.describe?.(observation) ?? describeEvents(game, observation);
}

/** The outcome as a sentence, or nothing while the game goes on. */
export function describeEnding(game: WebGame, { outcome, names }: Observation<GameTypes>): string {
  return outcome ? describeOutcome(game, outcome, names) : "";
}
