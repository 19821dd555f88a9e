import type { GameTypes, Seat } from "@games/core";
import type { BotRequest } from "@games/table";
import { GameFailure } from "../errors";
import type { TableLine } from "./lines";
import type { Match } from "./match";
import { THINK_IN_AFTER } from "./schedule";

/** The least time between moves where only bots play, so that the eye can follow. */
const WATCHING_PACE = 200;

/** What a bot made of a position. */
export interface Thought {
  readonly seat: Seat;
  readonly request: BotRequest<GameTypes>;
  readonly action?: string;
  readonly failure?: GameFailure;
}

/** A match's bots, as this node asks them. */
export class Bots {
  readonly #match: Match;
  readonly #onThought: () => void;
  readonly #thinking = new Set<Seat>();
  readonly #thoughts = new Map<Seat, Thought>();

  constructor(match: Match, onThought: () => void) {
    this.#match = match;
    this.#onThought = onThought;
  }

  /** Asks each bot that is to act, if it is time. Returns when to try again. */
  ask(now: number): number {
    const { state, roster, isLastWriter, lastEntryAt } = this.#match;
    const isWatched = !this.#isOnTicks && roster.places.every(({ player }) => player === null);
    const earliest =
      lastEntryAt + (isLastWriter ? (isWatched ? WATCHING_PACE : 0) : THINK_IN_AFTER);
    if (now < earliest) return state.bots ? earliest : Infinity;
    for (const request of state.bots ?? []) {
      const seat = request.observation.seat as Seat;
      const isAnswered = this.#thoughts.get(seat)?.request.observation.step === state.step;
      if (!isAnswered && !this.#thinking.has(seat)) this.#think(seat, request);
    }
    return Infinity;
  }

  /** A thought to act on now. On ticks that is only a failure, as actions wait for the beat. */
  ready(): Thought | undefined {
    return [...this.#thoughts.values()].find(({ failure }) => failure || !this.#isOnTicks);
  }

  /** The actions that wait for the beat. A bot that is late is idle, as people do not wait for it. */
  forBeat(): Thought[] {
    return [...this.#thoughts.values()].filter(({ failure }) => !failure);
  }

  forget(thought: Thought): void {
    if (this.#thoughts.get(thought.seat) === thought) this.#thoughts.delete(thought.seat);
  }

  get #isOnTicks(): boolean {
    return this.#match.game.about.tickInterval !== null;
  }

  async #think(seat: Seat, request: BotRequest<GameTypes>): Promise<void> {
    this.#thinking.add(seat);
    try {
      this.#thoughts.set(seat, { seat, request, action: await this.#match.game.think(request) });
    } catch (failure) {
      // Anything else is the node closing, and another will ask again.
      if (!(failure instanceof GameFailure)) return;
      this.#thoughts.set(seat, { seat, request, failure });
    }
    this.#thinking.delete(seat);
    this.#onThought();
  }
}

export function toLine({ seat, action, request }: Thought, at: number): TableLine {
  return {
    type: "act",
    at,
    seat,
    action: action as string,
    revision: request.observation.revision,
  };
}
