import { illegalAction } from "../assert-step";
import type { BotTable, GameRecord, GameTypes, Outcome, Player, Ruleset, Seat } from "../contract";
import { GameError, isGameError } from "../game-error";
import { InputReader } from "../input-reader";
import { now } from "../now";
import { isPromise } from "../play";
import { Session } from "../session";
import { describeError } from "../show";
import type { ArenaGame, Pairing } from "./tournament";

/** Twice the longest game of ours. A user's game that never ends must not stall a tournament. */
const MOST_STEPS = 200_000;

/**
 * Plays one game of a tournament with fresh bots. A bot that throws, answers illegally or
 * overruns its time forfeits. An exception from the ruleset itself rejects the promise.
 */
export async function playPairing<T extends GameTypes>(
  rules: Ruleset<T>,
  bots: BotTable<T>,
  pairing: Pairing,
  settings: { options?: T["setup"]; moveTime?: number },
): Promise<{ game: ArenaGame; record: GameRecord<T> }> {
  const session = new Session(rules, { seed: pairing.seed, options: settings.options });
  const seats = rules.seats(session.record().options);
  if (seats !== 2) {
    throw new GameError("bad-options", `The arena needs a game of 2 seats, not ${seats}.`);
  }
  const referee = new Referee(session, settings.moveTime);
  const factories = pairing.names.map((name) => {
    const factory = Object.hasOwn(bots, name) ? bots[name] : undefined;
    if (typeof factory === "function") return factory;
    return new InputReader(factory, `The bot ${name}`).expected("a function that makes a player");
  });
  let forfeit: ArenaGame["forfeit"] = null;
  try {
    await referee.play(factories);
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    forfeit = { seat: error.seat, reason: error.message };
    session.end({ winner: 1 - error.seat, reason: "forfeit" });
  }
  const outcome = { ...(session.outcome as Outcome) };
  return {
    game: { ...pairing, outcome, forfeit, effort: referee.effort },
    record: session.record(),
  };
}

class Forfeit extends Error {
  readonly seat: Seat;

  constructor(seat: Seat, reason: string) {
    super(reason);
    this.seat = seat;
  }
}

/** Unlike `play`, it asks one seat at a time, so that time and blame fall on the right bot. */
class Referee<T extends GameTypes> {
  readonly effort = [0, 1].map(() => ({ moves: 0, milliseconds: 0 }));
  readonly #session: Session<T>;
  readonly #moveTime: number;

  constructor(session: Session<T>, moveTime: number | undefined) {
    this.#session = session;
    this.#moveTime = new InputReader(moveTime, "moveTime").number(1, 86_400_000, 2000);
  }

  async play(factories: readonly (() => Player<T>)[]): Promise<void> {
    const session = this.#session;
    const players: Player<T>[] = [];
    for (const [seat, factory] of factories.entries()) {
      const { answer: player } = await this.#run(seat, factory);
      if (typeof player?.choose !== "function") throw new Forfeit(seat, "has no choose method");
      players.push(player);
    }
    for (let steps = 0; !session.outcome; steps++) {
      if (steps === MOST_STEPS) return session.end({ winner: null, reason: "step-limit" });
      const actions: T["action"][] = [];
      for (const seat of session.active) {
        actions.push(await this.#ask(seat, players[seat] as Player<T>));
      }
      session.step(...actions);
    }
  }

  async #ask(seat: Seat, player: Player<T>): Promise<T["action"]> {
    const turn = this.#session.turn(seat);
    const { answer, milliseconds } = await this.#run(seat, () => player.choose(turn));
    const effort = this.effort[seat] as { moves: number; milliseconds: number };
    effort.moves++;
    effort.milliseconds += milliseconds;
    const refusal = this.#refusal(seat, answer);
    if (refusal) throw new Forfeit(seat, `answered illegally: ${refusal}`);
    return answer;
  }

  #refusal(seat: Seat, answer: T["action"]): string | null {
    try {
      const fault = this.#session.check(seat, answer);
      return fault === null ? null : illegalAction(seat, answer, fault).message;
    } catch (error) {
      if (isGameError(error)) return error.message;
      throw error;
    }
  }

  /** Runs a bot's own code against the clock. */
  async #run<Answer>(
    seat: Seat,
    work: () => Answer | Promise<Answer>,
  ): Promise<{ answer: Answer; milliseconds: number }> {
    const start = now();
    let answer: Answer;
    try {
      const result = work();
      answer = isPromise(result) ? await result : result;
    } catch (error) {
      throw new Forfeit(seat, `threw ${describeError(error)}`);
    }
    const milliseconds = now() - start;
    if (milliseconds > this.#moveTime) throw new Forfeit(seat, `overran ${this.#moveTime} ms`);
    return { answer, milliseconds };
  }
}
