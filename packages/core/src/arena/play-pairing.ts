import { illegalAction } from "../assert-step";
import type { BotTable, GameRecord, GameTypes, Outcome, Player, Ruleset, Seat } from "../contract";
import { GameError, isGameError } from "../game-error";
import { InputReader } from "../input-reader";
import { now } from "../now";
import { play } from "../play";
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
  const moveTime = new InputReader(settings.moveTime, "moveTime").number(1, 86_400_000, 2000);
  const effort = [0, 1].map(() => ({ moves: 0, milliseconds: 0 }));
  const factories = pairing.names.map((name) => {
    const factory = Object.hasOwn(bots, name) ? bots[name] : undefined;
    if (typeof factory === "function") return factory;
    return new InputReader(factory, `The bot ${name}`).expected("a function that makes a player");
  });
  let forfeit: ArenaGame["forfeit"] = null;
  try {
    const players: Player<T>[] = [];
    for (const [seat, factory] of factories.entries()) {
      const [player] = await timed(seat, moveTime, factory);
      if (typeof player?.choose !== "function") throw new Forfeit(seat, "has no choose method");
      players.push(player);
    }
    await play(session, watched(session, players, moveTime, effort), {
      onStep(): void {
        if (session.length === MOST_STEPS && !session.outcome)
          session.end({ winner: null, reason: "step-limit" });
      },
    });
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    forfeit = { seat: error.seat, reason: error.message };
    session.end({ winner: 1 - error.seat, reason: "forfeit" });
  }
  const outcome = { ...(session.outcome as Outcome) };
  return {
    game: { ...pairing, outcome, forfeit, effort },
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

/** The players, asked one at a time, so that time and blame fall on the right one. */
function watched<T extends GameTypes>(
  session: Session<T>,
  players: readonly Player<T>[],
  moveTime: number,
  effort: readonly { moves: number; milliseconds: number }[],
): Player<T>[] {
  let last = Promise.resolve("");
  return effort.map((spent, seat) => ({
    choose(turn): Promise<T["action"]> {
      last = last.then(async () => {
        const [answer, milliseconds] = await timed(seat, moveTime, () =>
          players[seat]?.choose(turn),
        );
        spent.moves++;
        spent.milliseconds += milliseconds;
        try {
          const fault = session.check(seat, answer as T["action"]);
          if (fault !== null) throw illegalAction(seat, answer as string, fault);
        } catch (error) {
          throw isGameError(error)
            ? new Forfeit(seat, `answered illegally: ${error.message}`)
            : error;
        }
        return answer as string;
      });
      return last;
    },
  }));
}

/** Runs a bot's own code against the clock. */
async function timed<Answer>(
  seat: Seat,
  limit: number,
  work: () => Answer | Promise<Answer>,
): Promise<[Answer, milliseconds: number]> {
  const start = now();
  let answer: Answer;
  try {
    answer = await work();
  } catch (error) {
    throw new Forfeit(seat, `threw ${describeError(error)}`);
  }
  const milliseconds = now() - start;
  if (milliseconds > limit) throw new Forfeit(seat, `overran ${limit} ms`);
  return [answer, milliseconds];
}
