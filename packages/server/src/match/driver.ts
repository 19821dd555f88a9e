import type { Context } from "../context";
import { fromRefusal, GameFailure } from "../errors";
import { logName } from "../log";
import { type BotReply, Bots, toLine } from "./bots";
import { enter, nextChore } from "./chores";
import type { Line } from "./lines";
import type { Match } from "./match";
import { type Press, Presses } from "./presses";

/** The table's refusals that are no fault of a bot's. */
const OVERTAKEN = new Set([
  "stale",
  "paused",
  "already-acted",
  "has-left",
  "out-of-time",
  "too-late",
  "out-of-play",
]);

/** Keeps a match going: its bots, its beat and its chores. */
export class Driver {
  readonly #match: Match;
  readonly #context: Context;
  readonly #onReply: () => void;
  // Made when first needed, as most matches have neither.
  #bots: Bots | undefined;
  #presses: Presses | undefined;

  constructor(match: Match, context: Context, onReply: () => void) {
    this.#match = match;
    this.#context = context;
    this.#onReply = onReply;
  }

  get presses(): Presses {
    this.#presses ??= new Presses(this.#match);
    return this.#presses;
  }

  /** Whether a bot or a press would be left waiting if the match were put away. */
  get isBusy(): boolean {
    return this.#match.state.bots !== undefined || this.#presses?.isEmpty === false;
  }

  /** Starts the bots that are to act. Returns when `work` is next due. */
  plan(now: number): number {
    const match = this.#match;
    if (match.state.bots) this.#bots ??= new Bots(match, this.#onReply);
    this.#presses?.settle(now);
    return Math.min(
      nextChore(match, this.#context)?.at ?? Infinity,
      this.#bots?.ask(now) ?? Infinity,
      this.#presses?.nextRelease ?? Infinity,
    );
  }

  /** Does one thing that is due. */
  async work(): Promise<void> {
    const { heartbeat } = this.#context;
    if (!heartbeat.isFresh) await heartbeat.beat();
    const now = heartbeat.now();
    this.#presses?.settle(now);
    const chore = nextChore(this.#match, this.#context);
    const [reply, press] = [this.#bots?.next(), this.#presses?.released(now)];
    if (chore && chore.at <= now) {
      await (chore.isBeat
        ? this.#beat(chore.lines(now), now)
        : this.#match.commit(chore.lines(now)));
    } else if (reply && reply.due <= now) {
      await this.#actOn(reply);
    } else if (press) {
      const [refusal] = await enter(this.#match, this.#context, (at) => [{ ...press.line, at }]);
      if (refusal) this.presses.refuse(press, fromRefusal(refusal));
    }
  }

  /** Answers the presses that wait, when their work has failed. */
  giveUp(error: unknown): void {
    this.#presses?.refuseAll(error);
  }

  async #beat(beat: readonly Line[], at: number): Promise<void> {
    const isOnTicks = this.#match.game.about.tickInterval !== null;
    const presses: Press[] = this.#presses?.forBeat() ?? [];
    const replies = (isOnTicks && this.#bots?.forBeat()) || [];
    const refusals = await this.#match.commit([
      ...presses.map(({ line }) => ({ ...line, at })),
      ...replies.map((reply) => toLine(reply, at)),
      ...beat,
    ]);
    for (const [index, press] of presses.entries()) {
      const refusal = refusals[index];
      if (refusal) this.presses.refuse(press, fromRefusal(refusal));
    }
    for (const reply of replies) this.#bots?.forget(reply);
    const refusal = refusals.at(-1);
    if (refusal && refusal.code !== "game-over") throw new GameFailure(refusal.message);
  }

  /** A bot forfeits if it throws, takes too long, or picks an action that is not legal. */
  async #actOn(reply: BotReply): Promise<void> {
    const match = this.#match;
    let error = reply.failure?.message;
    if (error === undefined && match.status === "playing") {
      const [refusal] = await enter(match, this.#context, (at) => [toLine(reply, at)]);
      if (!OVERTAKEN.has(refusal?.fault ?? "")) error = refusal?.message;
    }
    if (error !== undefined && match.status === "playing") {
      const { seat, request } = reply;
      await enter(match, this.#context, (at) => [{ type: "resign", at, seat, reason: "forfeit" }]);
      this.#context.log("warn", "bot-forfeited", {
        match: logName(match.id),
        bot: request.bot,
        error,
      });
    }
    this.#bots?.forget(reply);
  }
}
