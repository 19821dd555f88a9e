import type { GameTypes, Seat } from "@games/core";
import type { BotRequest } from "@games/table";
import { GameFailure } from "../errors";
import type { TableLine } from "./lines";
import type { Match } from "./match";
import { THINK_IN_AFTER } from "./schedule";

/** The least time for a bot's move, so that the eye can follow: among bots alone, and at a table of three or more. */
const [WATCHING_PACE, TABLE_PACE] = [200, 700];

/** What a bot made of a position. */
export interface BotReply {
  readonly seat: Seat;
  readonly request: BotRequest<GameTypes>;
  /** Until when it is held back. */
  readonly due: number;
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
    const { state, isLastWriter, lastEntryAt } = this.#match;
    const earliest = lastEntryAt + (isLastWriter ? 0 : THINK_IN_AFTER);
    if (now < earliest && state.bots) return earliest;
    for (const { request, reaction } of state.bots ?? []) {
      const seat = request.observation.seat as Seat;
      const isAnswered =
        this.#replies.get(seat)?.request.observation.step === request.observation.step;
      if (isAnswered || this.#thinking.has(seat)) continue;
      this.#think(
        seat,
        request,
        Math.max(lastEntryAt, request.observation.startsAt ?? 0) + this.#pause(reaction, request),
      );
    }
    return this.next()?.due ?? Infinity;
  }

  /** The reply to act on first. On ticks that is only a failure, as actions wait for the beat. */
  next(): BotReply | undefined {
    const replies = [...this.#replies.values()].filter(
      ({ failure }) => failure || !this.#isOnTicks,
    );
    return replies.sort((a, b) => a.due - b.due)[0];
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

  /** Among bots alone, the table's `reaction` is under a millisecond, and only puts them in order. */
  #pause(reaction: number, { observation: { bots } }: BotRequest<GameTypes>): number {
    const hasPeople = bots.includes(null);
    if (hasPeople && (reaction > 0 || bots.length < 3)) return reaction;
    const pace = hasPeople ? TABLE_PACE : WATCHING_PACE * (1 + reaction);
    // Looking good must not cost a bot its turn.
    return Math.min(
      pace,
      ((this.#match.state.deadline ?? Infinity) - this.#match.lastEntryAt) / 20,
    );
  }

  async #think(seat: Seat, request: BotRequest<GameTypes>, due: number): Promise<void> {
    this.#thinking.add(seat);
    try {
      this.#replies.set(seat, {
        seat,
        request,
        due,
        action: await this.#match.game.think(request),
      });
    } catch (failure) {
      // Anything else is the node closing, and another will ask again.
      if (!(failure instanceof GameFailure)) return;
      this.#replies.set(seat, { seat, request, due: 0, failure });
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
