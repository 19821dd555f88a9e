import type { GameTypes, Seat } from "@games/core";
import type { BotRequest } from "@games/table";
import { GameFailure } from "../errors";
import type { TableLine } from "./lines";
import type { Match } from "./match";
import { THINK_IN_AFTER } from "./schedule";

/** The least time between moves where only bots play, so that the eye can follow. */
const WATCHING_PACE = 200;

/** What a bot made of a position. */
export interface BotReply {
  readonly seat: Seat;
  readonly request: BotRequest<GameTypes>;
  readonly action?: string;
  readonly failure?: GameFailure;
}

/** A match's bots, as this node asks them. */
export class Bots {
  readonly #match: Match;
  readonly #onReply: () => void;
  readonly #thinking = new Set<Seat>();
  readonly #replies = new Map<Seat, BotReply>();

  constructor(match: Match, onReply: () => void) {
    this.#match = match;
    this.#onReply = onReply;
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
      const isAnswered = this.#replies.get(seat)?.request.observation.step === state.step;
      if (!isAnswered && !this.#thinking.has(seat)) this.#think(seat, request);
    }
    return Infinity;
  }

  /** A reply to act on now. On ticks that is only a failure, as actions wait for the beat. */
  ready(): BotReply | undefined {
    return [...this.#replies.values()].find(({ failure }) => failure || !this.#isOnTicks);
  }

  /** The actions that wait for the beat. A bot that is late is idle, as people do not wait for it. */
  forBeat(): BotReply[] {
    return [...this.#replies.values()].filter(({ failure }) => !failure);
  }

  forget(reply: BotReply): void {
    if (this.#replies.get(reply.seat) === reply) this.#replies.delete(reply.seat);
  }

  get #isOnTicks(): boolean {
    return this.#match.game.about.tickInterval !== null;
  }

  async #think(seat: Seat, request: BotRequest<GameTypes>): Promise<void> {
    this.#thinking.add(seat);
    try {
      this.#replies.set(seat, { seat, request, action: await this.#match.game.think(request) });
    } catch (failure) {
      // Anything else is the node closing, and another will ask again.
      if (!(failure instanceof GameFailure)) return;
      this.#replies.set(seat, { seat, request, failure });
    }
    this.#thinking.delete(seat);
    this.#onReply();
  }
}

export function toLine({ seat, action, request }: BotReply, at: number): TableLine {
  return {
    type: "act",
    at,
    seat,
    action: action as string,
    revision: request.observation.revision,
  };
}
