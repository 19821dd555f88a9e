import type { GameTypes, Seat } from "@games/core";
import type { BotRequest } from "@games/table";
import { GameFailure } from "../errors";
import { enter } from "./chores";
import type { TableLine } from "./lines";
import type { Match } from "./match";
import { THINK_IN_AFTER } from "./schedule";

/** The least time for a bot's move, so that the eye can follow: among bots alone, and at a table of three or more. */
const [WATCHING_PACE, TABLE_PACE] = [200, 700];
/** The table's refusals that are no fault of a bot's. */
const OVERTAKEN = /^(stale|paused|already-acted|has-left|out-of-time|too-late|out-of-play)$/;

/** What a bot made of a position: an action, or else an error. */
interface Reply {
  readonly seat: Seat;
  readonly request: BotRequest<GameTypes>;
  /** Until when it is held back. */
  readonly due: number;
  readonly action?: string;
  readonly error?: string;
}

/** A match's bots, as this node asks them. */
export class Bots {
  readonly #match: Match;
  readonly #onReply: () => void;
  /** By seat. */
  readonly #isThinking: boolean[] = [];
  #replies: Reply[] = [];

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
      const { seat, step, startsAt } = request.observation;
      const last = this.#replies.find((reply) => reply.seat === seat);
      if (last?.request.observation.step === step || this.#isThinking[seat as Seat]) continue;
      const due = Math.max(lastEntryAt, startsAt ?? 0) + this.#pause(reaction, request);
      this.#think(seat as Seat, request, due);
    }
    return this.next()?.due ?? Infinity;
  }

  /** The reply to act on first. On ticks that is only an error, as actions wait for the beat. */
  next(): Reply | undefined {
    return this.#replies.find(({ action }) => action === undefined || !this.#match.isOnTicks);
  }

  /** The actions that wait for the beat. A bot that is late is idle, as people do not wait for it. */
  forBeat(): Reply[] {
    return this.#replies.filter(({ action }) => action !== undefined && this.#match.isOnTicks);
  }

  /** A bot forfeits if it throws, takes too long, or picks an action that is not legal. */
  async actOn(reply: Reply): Promise<void> {
    const match = this.#match;
    let { seat, request, error } = reply;
    if (error === undefined && match.status === "playing") {
      const [refusal] = await enter(match, (at) => [toLine(reply, at)]);
      if (!OVERTAKEN.test(refusal?.fault ?? "")) error = refusal?.message;
    }
    if (error !== undefined && match.status === "playing") {
      await enter(match, (at) => [{ type: "resign", at, seat, reason: "forfeit" }]);
      match.log("warn", "bot-forfeited", { bot: request.bot, error });
    }
    this.forget(reply);
  }

  forget(reply: Reply): void {
    this.#replies = this.#replies.filter((other) => other !== reply);
  }

  /** Among bots alone, the table's `reaction` is under a millisecond, and only puts them in order. */
  #pause(reaction: number, { observation: { bots } }: BotRequest<GameTypes>): number {
    const { state, lastEntryAt } = this.#match;
    const hasPeople = bots.includes(null);
    if (hasPeople && (reaction > 0 || bots.length < 3)) return reaction;
    const pace = hasPeople ? TABLE_PACE : WATCHING_PACE * (1 + reaction);
    // Looking good must not cost a bot its turn.
    return Math.min(pace, ((state.deadline ?? Infinity) - lastEntryAt) / 20);
  }

  async #think(seat: Seat, request: BotRequest<GameTypes>, due: number): Promise<void> {
    this.#isThinking[seat] = true;
    let reply: Reply;
    try {
      reply = { seat, request, due, action: await this.#match.game.think(request) };
    } catch (failure) {
      // Anything else is the node closing, and another will ask again.
      if (!(failure instanceof GameFailure)) return;
      reply = { seat, request, due: 0, error: failure.message };
    }
    const others = this.#replies.filter((other) => other.seat !== seat);
    this.#replies = [...others, reply].sort((a, b) => a.due - b.due);
    this.#isThinking[seat] = false;
    this.#onReply();
  }
}

export function toLine({ seat, action = "", request }: Reply, at: number): TableLine {
  return { type: "act", at, seat, action, revision: request.observation.revision };
}
