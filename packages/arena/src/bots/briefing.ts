import type { GameDefinition, GameTypes, Seat } from "@games/core";
import { type Decision, Encoder } from "@games/core/internal";
import { describeLogEntry, type LogEntry, type Observation } from "@games/table";
import type { BotRules } from "../settings";
import { type Message, PROTOCOL } from "./protocol";

/** A bot's place in one game. */
export interface Place {
  readonly seat: Seat;
  readonly seed: string;
  readonly names: readonly string[];
  /** With their defaults. The bot never gets them. */
  readonly options: GameTypes["options"];
}

/** Writes what a bot is told in one game, in which it hears of each event once. */
export class Briefing {
  readonly #game: GameDefinition<GameTypes>;
  readonly #place: Place;
  #encoder: Encoder<GameTypes> | undefined;
  /** The step up to which the bot has been told the events. */
  #told = 0;

  constructor(game: GameDefinition<GameTypes>, place: Place) {
    this.#game = game;
    this.#place = place;
  }

  start({ moveTime, retries }: Pick<BotRules, "moveTime" | "retries">): Message {
    const { seat, seed, names, options } = this.#place;
    return {
      type: "start",
      protocol: PROTOCOL,
      game: this.#game.rules.id,
      seat,
      seats: names.length,
      seed,
      moveTime,
      retries,
      instructions: this.#game.instructions ?? "",
      names,
      teams: this.#game.teams?.(options),
    };
  }

  turn(observation: Observation<GameTypes>, within: number | undefined, inWords: boolean): Message {
    const { step, view, legalActions, prompts } = observation;
    const entries = this.#untold(observation);
    const game = inWords ? this.#game : undefined;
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

  /** Starts a turn that is taken in numbers, if the game has an encoding. */
  decide(observation: Observation<GameTypes>): Decision | undefined {
    const game = this.#game;
    this.#encoder ??= game.encoding && new Encoder(game.encoding(this.#place.options));
    return this.#encoder?.decide(observation);
  }

  /** The next pick of such a turn, as a learner had it in training. */
  encoded({ view }: Observation<GameTypes>, { open, picked }: Decision): Message {
    const encoder = this.#encoder as Encoder<GameTypes>;
    const { actions, shape } = encoder.encoding;
    const mask = actions.map(() => 0);
    for (const number of open) mask[number] = 1;
    const { buffer } = encoder.tensor(view, this.#place.seat, picked);
    return { type: "encoded", shape, observation: Buffer.from(buffer).toString("base64"), mask };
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
