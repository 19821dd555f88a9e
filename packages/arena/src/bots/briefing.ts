import type { GameDefinition, GameTypes } from "@games/core";
import { describeLogEntry, type LogEntry, type Observation } from "@games/table";
import type { Message, TurnMessage } from "./protocol";

/** Writes what a bot is told in one game, in which it hears of each event once. */
export class Briefing {
  readonly #game: GameDefinition<GameTypes>;
  readonly #withWords: boolean;
  /** The step up to which the bot has been told the events. */
  #told = 0;

  constructor(game: GameDefinition<GameTypes>, withWords: boolean) {
    this.#game = game;
    this.#withWords = withWords;
  }

  turn(observation: Observation<GameTypes>, within: number | undefined): TurnMessage {
    const { step, view, legalActions, prompts } = observation;
    const entries = this.#untold(observation);
    const game = this.#withWords ? this.#game : undefined;
    return {
      type: "turn",
      step,
      view,
      legalActions,
      events: eventsOf(entries),
      prompts,
      isRace: observation.isRace || undefined,
      within,
      // An outline would only repeat the view, at ten times its cost.
      drawing: game && (game.render?.(view) ?? ""),
      news: game && entries.flatMap((entry) => describeLogEntry(game, entry, observation)),
    };
  }

  end(observation: Observation<GameTypes>): Message | null {
    const { outcome, view } = observation;
    return outcome && { type: "end", outcome, view, events: eventsOf(this.#untold(observation)) };
  }

  // On frozen lists, `slice` and `flatMap` take as long as a move of a game does.
  #untold({ log, step }: Observation<GameTypes>): LogEntry<GameTypes>[] {
    let from = log.length;
    while ((log[from - 1]?.step ?? 0) > this.#told) from--;
    this.#told = step;
    const entries: LogEntry<GameTypes>[] = [];
    for (; from < log.length; from++) entries.push(log[from] as LogEntry<GameTypes>);
    return entries;
  }
}

function eventsOf(entries: readonly LogEntry<GameTypes>[]): GameTypes["event"][] {
  const events: GameTypes["event"][] = [];
  for (const entry of entries) events.push(...entry.events);
  return events;
}
