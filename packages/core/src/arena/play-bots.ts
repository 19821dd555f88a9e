import { illegalAction } from "../assert-step";
import type { GameTypes, Outcome, Player, Ruleset, Seat } from "../contract";
import { GameError, isGameError } from "../game-error";
import { now } from "../now";
import type { Session } from "../session";
import { describeError } from "../show";

/** Twice the longest game of ours. A user's game that never ends must not stall a tournament. */
const MOST_STEPS = 200_000;

/** One game of a tournament, played. */
export interface ArenaGame {
  /** The game's number in the tournament, from 1. */
  readonly number: number;
  /** The session's seed. */
  readonly seed: string;
  /** The bots' names, in seat order. */
  readonly names: readonly [string, string];
  /** The game's own outcome, or one with the reason `"forfeit"` or `"step-limit"`. */
  readonly outcome: Outcome;
  /** Who forfeited and why, such as `"threw TypeError: …"`. */
  readonly forfeit: { readonly seat: Seat; readonly reason: string } | null;
  /** How many moves each seat was asked for, and how long it took over them. */
  readonly effort: readonly { readonly moves: number; readonly milliseconds: number }[];
}

class Forfeit extends Error {}

/**
 * Plays a game out with fresh bots. They are asked one at a time, so that time and blame fall on the
 * right one. One that throws, answers illegally or overruns forfeits; the ruleset's exceptions pass.
 */
export async function playBots<T extends GameTypes>(
  rules: Ruleset<T>,
  session: Session<T>,
  makers: readonly (() => Player<T>)[],
  moveTime: number,
): Promise<Pick<ArenaGame, "outcome" | "forfeit" | "effort">> {
  const seats = rules.seats(session.options);
  if (seats !== 2)
    throw new GameError("bad-options", `The arena needs a game of 2 seats, not ${seats}.`);
  const effort = makers.map(() => ({ moves: 0, milliseconds: 0 }));
  const players: Player<T>[] = [];
  let forfeit: ArenaGame["forfeit"] = null;
  let seat = 0;
  try {
    for (const make of makers) {
      seat = players.length;
      const [player] = await timed(moveTime, make);
      if (typeof player?.choose !== "function") throw new Forfeit("has no choose method");
      players.push(player);
    }
    while (!session.outcome && session.length < MOST_STEPS) {
      const actions: T["action"][] = [];
      for (seat of session.active) {
        const [player, turn] = [players[seat] as Player<T>, session.turn(seat)];
        const [answer, milliseconds] = await timed(moveTime, () => player.choose(turn));
        const spent = effort[seat] as (typeof effort)[number];
        spent.moves++;
        spent.milliseconds += milliseconds;
        assertLegal(session, seat, answer);
        actions.push(answer);
      }
      session.step(...actions);
    }
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    forfeit = { seat, reason: error.message };
    session.end({ winner: 1 - seat, reason: "forfeit" });
  }
  if (!session.outcome) session.end({ winner: null, reason: "step-limit" });
  return { outcome: { ...(session.outcome as Outcome) }, forfeit, effort };
}

function assertLegal<T extends GameTypes>(session: Session<T>, seat: Seat, answer: string): void {
  try {
    const fault = session.check(seat, answer);
    if (fault !== null) throw illegalAction(seat, answer, fault);
  } catch (error) {
    throw isGameError(error) ? new Forfeit(`answered illegally: ${error.message}`) : error;
  }
}

/** Runs a bot's own code against the clock. */
async function timed<Answer>(
  limit: number,
  work: () => Answer | Promise<Answer>,
): Promise<[Answer, milliseconds: number]> {
  const start = now();
  let answer: Answer;
  try {
    answer = await work();
  } catch (error) {
    throw new Forfeit(`threw ${describeError(error)}`);
  }
  const milliseconds = now() - start;
  if (milliseconds > limit) throw new Forfeit(`overran ${limit} ms`);
  return [answer, milliseconds];
}
